import { unescape } from 'node:querystring';
import { difference, partition } from 'es-toolkit/array';
import { escape, upperFirst } from 'es-toolkit/string';
import { isObject } from '../../formats/syntax/data.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { wordsOf } from '../../text/fold.ts';
import { IMAGE } from '../addresses.ts';
import type { Leave } from '../model.ts';
import { isDemoField } from '../reading/demo.ts';
import { type Field, fieldsIn, labelOfKey, type Printing } from '../reading/fields.ts';
import { anchor, nodesOf, wordsIn } from '../reading/html.ts';
import { imageIn } from './by-hand/blocks.ts';
import { htmlAt, type Shown } from './item.ts';

// Labs add fields of their own, such as a degree or a thesis. What the old site printed of them becomes text.

/** These are read in other ways, or only served the old layout. */
const HANDLED = /^(?:title|name|date|tags?|categor(?:y|ies)|keywords|organizations|alt|layout|permalink)$/;
const LINK = /^(?:(?:https?:|mailto:|\.{0,2}\/)\S+|[^<[\n]+\.(?:pdf|pptx?|docx?|zip))$/i;
/** One word in ASCII is a key or a path, and BibTeX is no text either. */
const NOT_TEXT = anyOf(/^[!-~]*$/, /^@\w+\s*\{/);
const MAX_LABEL_LENGTH = 30;
const MAX_LEAD_LENGTH = 200;

/** One value, or one item of a list. */
type Line = Field[];

/** One value, or a list of them. */
interface Part {
  path: string;
  isList: boolean;
  lines: Line[];
}

/** An item's text, with the printed fields that it lacks around it. `taken` is whatever else came of the item. */
export function withOtherFields(shown: Shown, html: string, taken: unknown, leave: Leave): string {
  const { entry, section, printed } = shown;
  const known = fieldsIn([html, plainOf(html), taken]).map(({ text }) => text);
  const markups = printedParts(shown).flatMap((whole) => {
    const lacking = whole.lines.filter((line) => !line.every((field) => isAmong(known, field)));
    if (lacking.length === 0) return [];
    // A list of degrees, say, would mislead with some left out.
    const part = isOfLinks(whole) ? { ...whole, lines: lacking } : whole;
    const fields = part.lines.flat();
    if (fields.some(({ text }) => printed?.get(text)?.isInDoubt)) {
      leave(entry, 'Fields that a template may or may not have shown', part.path);
      return [];
    }
    known.push(...fields.map(({ text }) => text));
    const printing = printed?.get(fields[0]?.text ?? '') ?? {};
    return { place: section === 'news' ? 'below' : placeOf(part, printing), markup: markupOf(part, printing) };
  });
  const byPlace = groupBy(markups, ({ place }) => place);
  const at = (place: Place): string[] => (byPlace.get(place) ?? []).map(({ markup }) => markup);
  const paragraphs = (texts: string[]): string => texts.map((text) => text && `<p>${text}</p>`).join('');
  return paragraphs([at('above').join('<br>')]) + html + paragraphs(at('below')) + at('last').join('');
}

function printedParts({ entry, data, section, printed }: Shown): Part[] {
  const shownOf = (line: Line): Line => line.filter(({ text }) => printed?.has(text) && !IMAGE.test(text));
  const isOwn = (line: Line): boolean => line.length > 0 && !isDemoField(line.map(({ text }) => text).join(', '));
  return (
    Object.entries(data)
      .flatMap(([key, value]) => (HANDLED.test(key) ? [] : partsOf(value, key)))
      // The lists of a page are found as any others are.
      .filter(({ isList }) => !isList || (section ?? entry.list))
      .map((part) => ({ ...part, lines: part.lines.map(shownOf).filter(isOwn) }))
  );
}

function partsOf(value: unknown, path: string): Part[] {
  if (isObject(value)) return Object.entries(value).flatMap(([key, each]) => partsOf(each, `${path}.${key}`));
  return [{ path, isList: Array.isArray(value), lines: [value].flat().map((item) => fieldsIn(item, path)) }];
}

const plainOf = (html: string): string => wordsIn(nodesOf(html));
const isLink = ({ text }: Field): boolean => LINK.test(text);
const inline = ({ text }: Field): string => htmlAt({ text }, 'text').replace(/^<p>((?:(?!<p>).)*)<\/p>\s*$/s, '$1');

/** An identifier or a file's name tells alone, since the rest of its address may have been tidied. */
const coreOf = (address: string): string =>
  /[^/:=]*(?:[\d@][^/:=]{6,}|\.(?:png|jpe?g|gif|svg|webp))$/i.exec(address)?.[0] ??
  address.replace(/^\w+:\/*|\/$/g, '');

const plainly = (text: string): string => unescape(text).toLowerCase().replaceAll('&amp;', '&');

/** Whether some texts have a field's address, or most of its words. */
function isAmong(known: string[], field: Field): boolean {
  const html = inline(field);
  const address = isLink(field) ? field.text : imageIn(nodesOf(html));
  if (address) return known.some((text) => plainly(text).includes(coreOf(plainly(address))));
  if (NOT_TEXT.test(field.text)) return true;
  const words = unique(wordsOf(plainOf(html).replace(/['’]\d\d\b| et\.? al\b/g, '')));
  return difference(words, known.flatMap(wordsOf)).length <= words.length / 4;
}

type Place = 'above' | 'below' | 'last';

const isOfLinks = ({ lines }: Part): boolean =>
  lines.every(
    (line) => line.some(isLink) && line.every((field) => isLink(field) || field.text.length < MAX_LABEL_LENGTH),
  );

/** A short fact, such as a place, leads the text. A list has a heading, so nothing else can follow it. */
function placeOf(part: Part, { isJoined }: Printing): Place {
  if (isOfLinks(part)) return 'below';
  if (part.isList && !isJoined) return 'last';
  return part.path.includes('.') || (part.lines[0]?.[0]?.text.length ?? 0) > MAX_LEAD_LENGTH ? 'below' : 'above';
}

function markupOf(part: Part, { label, isJoined }: Printing): string {
  const lines = part.lines.map((line) => {
    const [[link], texts] = partition(line, isLink);
    const words = texts.map(inline).join(', ');
    return anchor(link?.text, words || escape(labelOfKey(link?.path ?? '')));
  });
  if (isOfLinks(part)) return lines.join(' · ');
  if (part.isList && !isJoined)
    return `<h2>${escape(labelOfKey(part.path.replace(/\..*/, '')))}</h2><ul><li>${lines.join('</li><li>')}</li></ul>`;
  return `${escape(upperFirst(label ?? ''))} ${lines.join(', ')}`.trim();
}
