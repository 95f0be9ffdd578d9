import { upperFirst } from 'es-toolkit/string';
import { z } from 'zod';
import { slugify } from '../../text/fold.ts';
import { flag, text, whole } from '../values.ts';
import type { Kind } from './kind.ts';

export interface FreePage {
  file: string;
  /** "/" for the introduction of the home page. */
  path: string;
  title: string;
  /** Otherwise its title is made of its file's name. */
  hasOwnTitle: boolean;
  description?: string;
  /** On the page of people, what is said of those who left. */
  alumni?: string;
  order?: number;
  nav: boolean;
  hasBody: boolean;
}

const schema = z.strictObject({
  title: text.optional(),
  description: text.optional(),
  alumni: text.optional(),
  order: whole.optional(),
  nav: flag.default(true),
});

export const pages: Kind<typeof schema, FreePage> = {
  schema,
  itemOf({ title, slug, ...page }) {
    const segments = page.file
      .replace(/(?:\/index)?\.mdx?$/, '')
      .split('/')
      .slice(2)
      .map(slugify);
    const name = (segments.at(-1) ?? slug).replaceAll('-', ' ');
    return { ...page, path: ['', ...segments, ''].join('/'), title: title ?? upperFirst(name), hasOwnTitle: !!title };
  },
  addressOf: ({ path }) => path,
};
