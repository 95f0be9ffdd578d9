import { unescape } from 'node:querystring';
import { difference, partition } from 'es-toolkit/array';
import { escape, upperFirst } from 'es-toolkit/string';
import { isObject, textAt } from '../../formats/syntax/data.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { IMAGE, WEB_ADDRESS } from '../addresses.ts';
import type { Leave } from '../omissions.ts';
import { isDemoField, isDemoPicture, isStandIn } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import { type Field, fieldsIn, labelOfKey, labelOfLink, type Printing } from '../reading/fields.ts';
import { anchor, bareLink, figure, linksIn, nodesOf, wordsIn } from '../reading/html.ts';
import { PICTURE_FIELDS } from '../reading/usual-fields.ts';
import { HONORIFIC } from '../reading/personal-names.ts';
import { MOVED_ON, NOW_LABEL } from '../reading/vocabulary.ts';
import { imageIn } from './by-hand/blocks.ts';
import { inlineAt, type Shown } from './item.ts';

// Labs add fields of their own, such as a degree or a thesis. What the old site printed of them becomes text.

/** These are read in other ways, or only served the old layout. */
const HANDLED = /^(?:title|name|date|tags?|categor(?:y|ies)|keywords|organizations|alt|layout|permalink)$/;
/** With no label, one word in ASCII is a key, unless it gives pronouns. BibTeX is no text either. */
const NOT_TEXT = /^(?!(?:[Ss]?[Hh]e|[Tt]hey)\/)[!-~]*$|^@\w+\s*\{/;
/** A word with a capital may name a place, a subject or a kind, if its field does or if it is one of a list. */
const FACT_FIELD = /location|place|city|affil|institut|universit|company|program|major|type|source|funding|venue/;
/** A template may put words into a link, such as "none". */
const ADDRESS = /^\S*[/@]\S*$|\.\w{2,4}$/;
const LINK_LABEL = /^(?:link|url)\d?_(?:text|label)\d?$/;
/** A portrait and a backdrop, which have places of their own. */
const OF_FRAME = /^(?:profile|header)\b|background|banner|\.(?:photo|portrait|avatar)$/;
const MAX_LABEL_LENGTH = 30;
const MAX_LEAD_LENGTH = 200;

type Text = Field & Printing & { isItem?: boolean };

/** One value, or a list of them. An item of a list may have several texts. */
interface Part {
  path: string;
  isList: boolean;
  lines: Text[][];
}

type Place = 'above' | 'below' | 'last';

/** An item's text, with the printed fields that it lacks around it. `taken` is whatever else came of the item. */
export function withOtherFields(shown: Shown, html: string, taken: unknown, leave: Leave): string {
  const known = fieldsIn(taken).map(({ text }) => text);
  const markups = printedParts(shown).flatMap((whole) => {
    const lacking = whole.lines.filter((line) => !line.every((text) => hasCome(text, known, html)));
    if (lacking.length === 0) return [];
    // A list of degrees, say, would mislead with some left out.
    const part = isOfLinks(whole) ? { ...whole, lines: lacking } : whole;
    if (part.lines.flat().some(({ isInDoubt }) => isInDoubt)) {
      leave(shown.entry, 'unplaced-field', part.path);
      return [];
    }
    known.push(...part.lines.flat().map(({ text }) => text));
    return { place: shown.section === 'news' ? 'below' : placeOf(part), markup: markupOf(part) };
  });
  const byPlace = groupBy(markups, ({ place }) => place);
  const at = (place: Place): string[] => (byPlace.get(place) ?? []).map(({ markup }) => markup);
  const paragraphs = (texts: string[]): string => texts.map((text) => text && `<p>${text}</p>`).join('');
  return paragraphs([at('above').join('<br>')]) + html + paragraphs(at('below')) + at('last').join('');
}

/** A portrait on another host may have no extension. */
const namesPicture = ({ path, text }: Field): boolean =>
  IMAGE.test(text) || (PICTURE_FIELDS.includes(path) && WEB_ADDRESS.test(text));

/** Someone's thesis and its month may have the usual names of a page's title and its timestamp. */
function tellsOfPerson(field: string, data: Data): boolean {
  const [text = '', name] = [textAt(data, field), textAt(data, 'name')];
  if (field === 'date') return !/:\d/.test(text);
  return field === 'title' && !!name && !text.includes(name) && `${text} `.replace(HONORIFIC, '') !== '';
}

function printedParts({ entry, data, section, printed }: Shown): Part[] {
  // A picture of a page, or a second one of an item, beside the one that heads it.
  const isOwnPicture = ({ path, text }: Field): boolean =>
    (section
      ? (data[path] === text || section === 'news') && !PICTURE_FIELDS.includes(path)
      : !entry.list && !OF_FRAME.test(path)) &&
    !isStandIn(text) &&
    !!printed?.get(text)?.isPicture;
  // Such as a poster.
  const isLinked = ({ path, text }: Field): boolean => !!printed?.get(text)?.isLink && !PICTURE_FIELDS.includes(path);
  // Its words come with their link.
  const labelsLink = ({ path, text }: Field): boolean =>
    LINK_LABEL.test(path) && [...(printed?.values() ?? [])].some(({ linkText }) => linkText?.includes(text));
  const textsOf = (value: unknown, path: string): Text[] =>
    fieldsIn(value, path)
      .filter((field) => printed?.has(field.text) && (!namesPicture(field) || isOwnPicture(field) || isLinked(field)))
      .map((field) => ({ ...field, ...printed?.get(field.text) }))
      .filter((text) => !text.service && !labelsLink(text))
      .map((text) => ({ ...text, isLink: (text.isLink ? ADDRESS : WEB_ADDRESS).test(text.text) }));
  const isOwn = (line: Text[]): boolean => line.length > 0 && !isDemoField(line.map(({ text }) => text).join(', '));
  const partsOf = (value: unknown, path: string): Part[] => {
    if (isObject(value)) return Object.entries(value).flatMap(([key, each]) => partsOf(each, `${path}.${key}`));
    // The lists of a page are found as any others are.
    if (Array.isArray(value) && !section && !entry.list) return [];
    const lines = [value]
      .flat()
      .map((item) => textsOf(item, path).map((text) => ({ ...text, isItem: item !== value && !isObject(item) })))
      .filter(isOwn);
    return [{ path, isList: Array.isArray(value) && !lines[0]?.[0]?.isJoined, lines }];
  };
  return Object.entries(data).flatMap(([key, value]) =>
    HANDLED.test(key) && !(section === 'people' && tellsOfPerson(key, data)) ? [] : partsOf(value, key),
  );
}

const plainOf = (html: string): string => wordsIn(nodesOf(html.replace(/<br\W*>/g, ' ')));

const inline = ({ text, isPlain, isPicture }: Text): string =>
  isPicture && IMAGE.test(text)
    ? figure(text).trim()
    : isPlain
      ? escape(text)
      : inlineAt({ text: text.replace(/^[,;] /, '') }, 'text');

const asAddress = (text: string): string => unescape(text).toLowerCase().replaceAll('&amp;', '&');

/** What a field may have tidied away: a scheme, the resolver of an identifier, or the folder of a picture. */
const AROUND_ADDRESS = anyOf(
  /^(?:https?:\/\/(?:(?:dx\.)?doi\.org\/|orcid\.org\/)?|mailto:)/,
  /^.*\/(?=[^/]+\.(?:png|jpe?g|gif|svg|webp)$)/,
);

/** Whether a text is among an item's details, or in its prose. */
function hasCome(text: Text, details: string[], prose: string): boolean {
  const address = text.isLink ? text.text : imageIn(nodesOf(inline(text)));
  const core = address && asAddress(address).replace(AROUND_ADDRESS, '').replace(/\/$/, '');
  const hasAddress = (part: string): boolean => [...details, prose].some((each) => asAddress(each).includes(part));
  if (core && !isDemoPicture(core)) return hasAddress(core);
  const isFact =
    (text.isItem === true || FACT_FIELD.test(text.path)) &&
    /^(?!None|N\/A|TB[ADC])[A-Z]/.test(text.text) &&
    !text.isInDoubt;
  // A biography may name an institution, and not link to it.
  const links = text.path === 'affiliation' && !text.isInDoubt ? linksIn(inline(text)) : [];
  if (links.some(({ link }) => WEB_ADDRESS.test(link) && !hasAddress(asAddress(link)))) return false;
  if (!text.label && !isFact && NOT_TEXT.test(text.text)) return true;
  const plain = plainOf(inline(text));
  const words = unique(
    wordsOf(
      plain
        .replace(MOVED_ON, '')
        .replace(NOW_LABEL, '')
        .replace(/['’]\d\d\b| et\.? al\b|, \p{Lu}\p{Ll}{2,8}\.?(?= \d{4}$)/gu, ''),
    ),
  );
  // No one reads the words of an address.
  const isMostlyIn = (texts: string[]): boolean =>
    difference(words, texts.filter((each) => each === plain || !WEB_ADDRESS.test(each)).flatMap(wordsOf)).length <=
    words.length / 4;
  // A few words may well occur in a biography, and mean something else there.
  if (plain.length > MAX_LEAD_LENGTH / 2) return isMostlyIn([...details, plainOf(prose)]);
  return isMostlyIn(details) || (!text.label && fold(plainOf(prose)).includes(fold(plain)));
}

const isOfLinks = ({ lines }: Part): boolean =>
  lines.every(
    (line) =>
      line.some(({ isLink }) => isLink) &&
      line.every(({ isLink, text }) => isLink === true || text.length < MAX_LABEL_LENGTH),
  );

const isOfParagraphs = ({ path }: Part): boolean => /paragraphs$/.test(path);

/** A short fact, such as a place, leads the text. A list has a heading, so nothing else can follow it. */
function placeOf(part: Part): Place {
  if (isOfLinks(part) || isOfParagraphs(part) || part.lines[0]?.[0]?.isPicture) return 'below';
  if (part.isList) return 'last';
  return part.path.includes('.') || (part.lines[0]?.[0]?.text.length ?? 0) > MAX_LEAD_LENGTH ? 'below' : 'above';
}

function markupOf(part: Part): string {
  const lines = part.lines.map((line) => {
    const [[link], texts] = partition(line, ({ isLink }) => isLink);
    const address = link?.text.replace(/\{\{.*?\}\}/g, '').replace(/^(?=[^:/]+@)/, 'mailto:');
    return texts.length > 0
      ? anchor(address, texts.map(inline).join(', '))
      : bareLink(address ?? '', labelOfLink(link?.path ?? '', link));
  });
  if (isOfLinks(part)) return lines.join(' · ');
  if (part.lines.every((line) => line.every(({ isPicture }) => isPicture))) return lines.join(' ');
  if (isOfParagraphs(part)) return lines.join('</p><p>');
  if (part.isList)
    return `<h2>${escape(labelOfKey(part.path.replace(/\..*/, '')))}</h2><ul><li>${lines.join('</li><li>')}</li></ul>`;
  return `${escape(upperFirst(part.lines[0]?.[0]?.label ?? ''))} ${lines.join(', ')}`.trim();
}
