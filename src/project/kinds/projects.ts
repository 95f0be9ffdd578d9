import { z } from 'zod';
import type { DeclaredProject } from '../../catalog/declarations.ts';
import { flag, imagePath, labelledLinks, list, query, required, text, whole, year } from '../values.ts';
import { imageOf, type Kind } from './kind.ts';

const schema = z.strictObject({
  title: required.describe("the project's name"),
  summary: text.optional(),
  group: text.optional(),
  image: imagePath.optional(),
  imageAlt: text.optional(),
  from: year.optional(),
  to: year.optional(),
  finished: flag.optional(),
  funder: text.optional(),
  grant: list.default([]),
  people: list.default([]),
  links: labelledLinks,
  order: whole.optional(),
  papers: list.default([]),
  query: query.optional(),
});

export const projects: Kind<typeof schema, DeclaredProject> = {
  schema,
  itemOf: (project) => ({ ...project, image: imageOf(project.image, project.file) }),
  addressOf: ({ slug }) => slug,
};
