import { isEmpty } from 'es-toolkit/compat';
import { omit, omitBy } from 'es-toolkit/object';
import { parse, stringify } from 'yaml';
import type { z } from 'zod';
import type { Place } from '../../support/diagnostic.ts';
import type { Leave } from '../omissions.ts';

type Fields = Record<string, unknown>;

const isBlank = (value: unknown): boolean => typeof value !== 'number' && typeof value !== 'boolean' && isEmpty(value);
export const toYaml = (fields: Fields): string => stringify(fields, { lineWidth: 0 });

/** The fields that a build will accept. Each other one is reported. */
export function accepted(
  fields: Fields,
  schema: z.ZodType,
  place: Place,
  leave: Leave,
  { literal = true } = {},
): Fields {
  const given = omitBy(fields, isBlank);
  const issues = schema.safeParse(parse(toYaml(given), { schema: literal ? 'failsafe' : 'core' })).error?.issues ?? [];
  for (const { path, message } of issues) leave(place, 'invalid-value', `${path.join('.')} ${message}`);
  return omit(
    given,
    issues.map(({ path }) => String(path[0])),
  );
}

export function documentText(fields: Fields, body: string): string {
  return `---\n${isEmpty(fields) ? '' : toYaml(fields)}---\n${body && `\n${body}\n`}`;
}
