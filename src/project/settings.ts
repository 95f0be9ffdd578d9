import { z } from 'zod';
import { AUTHOR_PAGES } from '../catalog/author-pages.ts';
import { BUILT_IN_STYLES } from '../cite/styles.ts';
import { ENGLISH } from '../i18n/dictionary.ts';
import { didYouMean } from '../support/nearest.ts';
import { tidyText } from '../text/rich-text.ts';
import { listSettings } from './list-settings.ts';
import { pdfSettings } from './pdfs/settings.ts';
import { imagePath, query } from './values.ts';

export const SETTINGS_FILE = 'content/site.yaml';

export const siteUrlSchema = z
  .url({ protocol: /^https?$/, error: 'must be a whole address, such as https://example.org/lab/' })
  .refine((url) => !/[?#]/.test(url), 'must have no "?" or "#" part');

/** Pasted text can hold control characters, which no feed may. */
const text = z.string().overwrite(tidyText);

/** The built-in sections, in the order of the navigation. Each is at /<name>/. */
export const SECTIONS = ['people', 'projects', 'papers', 'authors', 'topics', 'venues', 'years', 'news'] as const;
/** These have no page until they have content. */
const OPTIONAL_SECTIONS = ['people', 'projects', 'years', 'news'] as const;

/** The paths of the sections that have a page. */
export function sectionPaths(hasContent: (name: (typeof OPTIONAL_SECTIONS)[number]) => boolean): string[] {
  const empty: string[] = OPTIONAL_SECTIONS.filter((name) => !hasContent(name));
  return SECTIONS.filter((name) => !empty.includes(name)).map((name) => `/${name}/`);
}

const link = z.strictObject({
  label: text.min(1),
  link: z.string().regex(/^(?:\/(?!\/)|https?:\/\/|mailto:)/, 'must start with "/", "https://" or "mailto:"'),
});
const navigationEntry = z.union(
  [z.string().min(1), link.extend({ under: text.min(1).optional().describe('The menu that holds the link.') })],
  'must be the name of a section or a page, or have text as its "label", its "link" and any "under"',
);

export function pathOfEntry(entry: z.infer<typeof navigationEntry>): string {
  return typeof entry === 'string' ? `/${entry}/`.replace(/\/+/g, '/') : entry.link;
}

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many'] as const;
const word = z.union(
  [text, z.strictObject({ ...Object.fromEntries(PLURAL_FORMS.map((form) => [form, text.optional()])), other: text })],
  'must be text, or plural forms such as "one" and "other"',
);
const words = z.record(z.string(), word).superRefine((given, context) => {
  for (const key of Object.keys(given).filter((each) => !Object.hasOwn(ENGLISH, each)))
    context.addIssue({
      code: 'custom',
      message: `has no word "${key}".${didYouMean(key, Object.keys(ENGLISH))}`.replace(/\.$/, ''),
    });
});

/** content/site.yaml. The descriptions become editor help through the JSON Schema. */
export const settingsSchema = z.strictObject({
  title: text
    .min(1)
    .default('Publications')
    .describe("The group's name, shown in the header and in each page's title."),
  description: text.optional().describe('One sentence for the home page, search engines and feeds.'),
  url: siteUrlSchema.optional().describe('Where the site is published. Its path is the base path.'),
  accent: z
    .string({ error: 'must be a colour in quotes, such as "#8c2f39". Without quotes, YAML takes "#" for a comment' })
    .regex(/^#(?:[\da-fA-F]{3}){1,2}$/, 'must be a hex colour in quotes, such as "#8c2f39"')
    .default('#8c2f39')
    .describe('The one colour of the site, in hex. It is darkened or lightened as far as legibility needs.'),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(?:-[A-Za-z\d]{2,8})*$/, 'must be a language tag, such as en or de-CH')
    .default('en')
    .describe("The language of your content and of the site's own words."),
  citationStyle: z
    .string()
    .refine(
      (style) => BUILT_IN_STYLES.includes(style) || style.endsWith('.csl'),
      `must be ${BUILT_IN_STYLES.join(', ')}, or the name of a .csl file in content/`,
    )
    .default('apa')
    .meta({
      examples: BUILT_IN_STYLES,
      description: 'The style of formatted references: a built-in one, or a .csl file in content/.',
    }),
  pageSize: z.int().min(5).max(200).default(50).describe('How many papers a list shows on each page.'),
  authorPages: z
    .enum(AUTHOR_PAGES)
    .default('everyone')
    .describe('Who gets a page: every author, members and their frequent co-authors, or members alone.'),
  lists: listSettings,
  pdfs: pdfSettings,
  marks: z
    .record(z.string(), text)
    .default({})
    .describe('What each contribution mark means, such as "†": Corresponding author.'),
  logo: imagePath.optional().describe('An image for the header.'),
  logoReplacesTitle: z
    .boolean()
    .default(false)
    .describe('Whether the logo has the name in it, so that the header needs no other.'),
  favicon: imagePath.optional().describe("A square image for the browser's tab."),
  picture: imagePath.optional().describe('An image for the home page.'),
  pictureAlt: text.optional().describe('What that image shows.'),
  navigation: z.array(navigationEntry).optional().describe('The links of the header, in order.'),
  footer: z
    .strictObject({
      address: z.string().optional(),
      institution: link.optional(),
      notes: z
        .array(z.string())
        .default([])
        .describe('Short paragraphs, such as funding. They may hold [links](/path/).'),
      links: z.array(link).default([]),
    })
    .prefault({})
    .describe('The postal address, the institution, notes, and legal links.'),
  groups: z.array(text).default([]).describe('The order of the groups of /people/.'),
  papers: z
    .strictObject({
      include: query.optional(),
      exclude: query.optional(),
      byMembers: z.union([z.boolean(), z.literal('during')], 'must be true, false or during').optional(),
    })
    .optional()
    .describe('Which papers count.'),
  words: words.default({}).describe("Your own wording for any of the site's words."),
  contact: z
    .email('must be an e-mail address')
    .optional()
    .describe('An address that add and sync give to Crossref and OpenAlex. It is not published.'),
});

export type Settings = z.infer<typeof settingsSchema>;

export function settingsJsonSchema(): string {
  return `${JSON.stringify(z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' }), null, 2)}\n`;
}
