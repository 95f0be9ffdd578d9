import { z } from 'zod';
import type { DateParts, Link } from '../../formats/record.ts';
import { dateOrNone, imagePath, list, text, whole } from '../values.ts';
import { imageOf, type Kind } from './kind.ts';

export interface DeclaredNews {
  file: string;
  slug: string;
  hasBody: boolean;
  date?: DateParts;
  /** Among those of one date. */
  order?: number;
  /** With one it is a post, which has a page of its own. */
  title?: string;
  summary?: string;
  image?: Link;
  imageAlt?: string;
  authors: string[];
  papers: string[];
  people: string[];
}

const schema = z.strictObject({
  date: dateOrNone.describe('a date such as 2024-05-17, or "undated"'),
  order: whole.optional(),
  title: text.optional(),
  summary: text.optional(),
  image: imagePath.optional(),
  imageAlt: text.optional(),
  authors: list.default([]),
  papers: list.default([]),
  people: list.default([]),
});

export const news: Kind<typeof schema, DeclaredNews> = {
  schema,
  itemOf: (item) => ({ ...item, image: imageOf(item.image, item.file) }),
  addressOf: ({ slug }) => slug,
};
