import { z } from 'zod';
import { type Member, MEMBER_STATUSES } from '../../catalog/declarations.ts';
import { parseDblpPid, parseOrcid } from '../../formats/fields/identifiers.ts';
import { thisYear } from '../../support/clock.ts';
import { imagePath, labelledLinks, list, parsed, required, text, whole, year } from '../values.ts';
import type { Kind } from './kind.ts';

const schema = z.strictObject({
  name: required.describe("the person's full name"),
  aliases: list.default([]),
  role: text.optional(),
  group: text.optional(),
  interests: list.optional(),
  now: text.optional(),
  status: z.enum(MEMBER_STATUSES).optional(),
  order: whole.optional(),
  from: year.optional(),
  to: year.optional(),
  orcid: parsed(parseOrcid, 'an ORCID iD, such as 0000-0002-1825-0097').optional(),
  dblp: parsed(parseDblpPid, "a dblp person's identifier, such as 35/10101").optional(),
  openalex: parsed(
    (id) => /(?:^|\/)(A\d+)$/i.exec(id)?.[1]?.toUpperCase(),
    "an OpenAlex author's identifier, such as A5023888391",
  ).optional(),
  photo: imagePath.optional(),
  email: z.email('must be an e-mail address').optional(),
  links: labelledLinks,
});

export const people: Kind<typeof schema, Member> = {
  schema,
  itemOf: ({ status, ...member }) => ({
    ...member,
    status: status ?? (member.to && member.to < thisYear() ? 'alumni' : 'member'),
  }),
  addressOf: ({ slug }) => slug,
};
