import { difference } from 'es-toolkit/array';
import { omit, omitBy } from 'es-toolkit/object';
import { asText, isObject, textAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { pictureFile, portraitFile } from '../addresses.ts';
import type { Hosting, Item, PaperPage } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { shownData } from '../reading/cards.ts';
import { isDemoPicture, isDemoText } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import { type Field, fieldsIn, inFolder, type Printing, surePrinting } from '../reading/fields.ts';
import { elementsIn, nodesOf } from '../reading/html.ts';
import { plainAt, toHtml } from '../reading/markdown.ts';
import type { Listed } from '../reading/survey.ts';
import { LINK_FIELDS, PICTURE_FIELDS, SUMMARY_FIELDS } from '../reading/usual-fields.ts';

const WEB_OR_MAIL = /^https?:\S+$|^[\w.+-]+@\S+$/;
const OWN_PORTRAIT = /^(?!.*(?:icon|logo|flag|topic)).*(?:im(?:g|age)|photo|pic|avatar)/;

/** An entry that the old site showed, with the fields and the text that it showed of it. */
export interface Shown extends Listed {
  data: Data;
  html: string;
}

/** What a visitor met in place of a field's text, where a template made something else of it. */
function asMet(text: string, printing: Printing | undefined): [string, Printing] | undefined {
  if (printing?.words) return [printing.words, {}];
  // It stays text that only a reader can use.
  if (printing?.isDisguised) return [text.replace('@', ' [at] '), { ...printing, isLink: false }];
  if (printing?.isLink && printing.folder && /^[\w-]+(?:\.(?:mp4|webm|mov))?$/.test(text))
    return [inFolder(text, printing), printing];
  if (printing?.isVideo && !printing.isInDoubt)
    return [
      `https://www.youtube.com/watch?v=${text.replace('?', '&')}`,
      { ...printing, isLink: true, linkText: 'Video' },
    ];
  return undefined;
}

export function asShown(listed: Listed, html: string): Shown {
  const data = shownData(listed);
  const printed = new Map(listed.printed);
  for (const [field, value] of Object.entries(data)) {
    const text = asText(value) ?? '';
    const [shown, printing] = asMet(text, printed.get(text)) ?? [];
    if (!shown || !printing) continue;
    printed.set(shown, printing);
    // A link is labelled by its field, and "ytid" would be no label.
    data[printing.isVideo && !('video' in data) ? 'video' : field] = shown;
  }
  return { ...listed, data, printed, html: listed.section && isDemoText(listed.entry.body) ? '' : html };
}

/** A contact or a link that no page reads was never on show. */
export function usedData({ data, entry: { unused = new Set() } }: Shown): Data {
  const links = isObject(data.links) && { links: omitBy(data.links, (_, key) => unused.has(`links.${key}`)) };
  return omit<Data, string>({ ...data, ...links }, [...unused]);
}

export function reportUnusedLinks({ data, entry }: Shown, leave: Leave): void {
  const fields = [...(entry.unused ?? [])].filter((field) => WEB_OR_MAIL.test(textAt(data, field) ?? ''));
  const links = difference(fields, PICTURE_FIELDS);
  if (links.length > 0) leave(entry, 'unprinted-contact', links.join(', '));
}

/** The short texts that the old site printed of an entry with no label. A lab may have any name for a role or a venue. */
export function printedFacts({ data, printed }: Shown): Field[] {
  const isFact = ({ text }: Field): boolean => {
    const printing = surePrinting(printed, text);
    return (
      !!printing && !printing.label && !printing.service && text.length < 300 && !/^\S*(?:[/@]| \[at\] )\S*$/.test(text)
    );
  };
  return fieldsIn(omitBy(data, Array.isArray))
    .filter(isFact)
    .map((field) => ({ ...field, text: plainAt(field, 'text') ?? '' }));
}

/** What a template printed after some words, on one line. */
export function textsLabelled({ data, printed }: Shown, label: RegExp): string | undefined {
  const fields = fieldsIn(data).filter(({ text }) => label.test(surePrinting(printed, text)?.label ?? ''));
  const texts = fields.filter(({ path }) => path === fields[0]?.path).map(({ text }) => text);
  return plainAt([texts.join(', ')], '0');
}

/** A field of Markdown, in which a site may have left the tags for its own address. */
export const htmlAt = (data: Data, ...fields: string[]): string =>
  toHtml(textAt(data, ...fields)?.replace(/\{\{.*?\}\}|\{%.*?%\}/g, '') ?? '');

/** A field that is a line, and no paragraph. A year that opens it is not the number of a list's item. */
export const inlineAt = (data: Data, field: string): string =>
  htmlAt({ line: textAt(data, field)?.replace(/^\d{4}(?=\. )|^(?=# [^\n]*$)/, '$&\\') }, 'line').replace(
    /^<p>((?:(?!<p>).)*)<\/p>\s*$/s,
    '$1',
  );

/** A template may add the extension, and a field may hold the picture's tag. */
function picturesNamedIn({ data, printed, section }: Shown): string[] {
  // A lab may have any name for the field of a portrait.
  const own = Object.keys(data).filter(
    (field) =>
      section === 'people' && OWN_PORTRAIT.test(field) && surePrinting(printed, textAt(data, field))?.isPicture,
  );
  const named = [...PICTURE_FIELDS, ...own]
    .flatMap((field) => textAt(data, field) ?? [])
    .flatMap((name) => [inFolder(name, printed?.get(name)), name]);
  const inTags = elementsIn(nodesOf([...named, textAt(data, ...SUMMARY_FIELDS)].join('')), 'img').map(
    ({ attribs }) => attribs.src ?? '',
  );
  return [
    ...named,
    ...inTags,
    ...named.flatMap((name) => ['jpg', 'jpeg', 'png', 'webp'].map((end) => `${name}.${end}`)),
  ].filter((name) => !isDemoPicture(name));
}

/** What every kind of item has. */
export function itemOf(shown: Shown, hosting: Hosting): Omit<Item, 'slug' | 'details'> {
  const { entry, data, html } = shown;
  const { file, line, addresses, base = addresses[0] } = entry;
  const finders: (typeof pictureFile)[] = [pictureFile, ...(shown.section === 'people' ? [portraitFile] : [])];
  const picture = finders
    .flatMap((find) => picturesNamedIn(shown).map((name) => find(name, hosting, base)))
    .find(Boolean);
  const lostPicture = picture ? undefined : textAt(data, ...PICTURE_FIELDS)?.match(/^https?:.*|.*\.\w{3,4}\b.*/)?.[0];
  return { place: { file, line }, picture, lostPicture, html, addresses, base };
}

/** One list may be a copy of a part of another, such as the latest news or one team's projects. */
export function withoutCopies(items: Shown[]): Shown[] {
  const keyOf = ({ data, html, entry }: Shown): string =>
    JSON.stringify([omit(data, ['group', ...LINK_FIELDS]), html, entry.addresses]);
  const same = groupBy(items, keyOf);
  return items.filter((each) => same.get(keyOf(each))?.[0]?.entry.list === each.entry.list);
}

export const paperPageOf = ({ entry }: Shown, record: string, html: string): PaperPage => ({
  place: entry,
  record,
  html,
  addresses: entry.addresses,
  base: entry.base,
});
