import { pick, pickBy } from 'es-toolkit/object';
import { escape, upperFirst } from 'es-toolkit/string';
import { asText, listAt, textAt, valueAt } from '../../formats/syntax/data.ts';
import { groupBy, sortBy, unique } from '../../support/collections.ts';
import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { fold } from '../../text/fold.ts';
import { IMAGE } from '../addresses.ts';
import { isDemo } from './demo.ts';
import { type Data, inLowerCase } from './entries.ts';
import { fieldsIn, inFolder, labelOfLink, surePrinting, wordsOfLink } from './fields.ts';
import { anchor, bareLink, dateMarkup, figure, listMark, rowOf, videoAddress } from './html.ts';
import { plainAt, toHtml } from './markdown.ts';
import type { Listed } from './survey.ts';
import { LINK_FIELDS, PICTURE_FIELDS, SUMMARY_FIELDS } from './usual-fields.ts';
import { asLabel } from './vocabulary.ts';

/** Among the fields that a list uses, it says that the list prints all of a document's text. */
export const WHOLE_BODY = '(whole body)';

/** The fields that a visitor could see. One that no template prints, such as an e-mail address, stays private. */
export function shownData({ entry, fields }: Listed): Data {
  return inLowerCase(fields ? pick(entry.data, [...fields, 'name']) : entry.data);
}

/** Labs leave the sample's in, since their cards never linked to it. A name with no owner leads nowhere. */
export const repositoryOf = (data: Data): string | undefined =>
  textAt(data, 'repo')
    ?.replace(/^greenelab\/website$|.*\/lab-website-template$/, '')
    .replace(/^(?!http)[^/]*$/, '')
    .replace(/^(?!http|$)/, 'https://github.com/');

/** A list in a page: a mark for each of Offprint's own, and the rest spelt out. */
export function listMarkup(listed: Listed[]): string {
  const others = listed.filter(({ section, entry }) => !section && !isDemo(entry));
  const marks = unique(listed.map(({ section }) => section)).map((section) => listMark(section));
  const groups = groupBy(others, ({ headings }) => headings.at(-1) ?? '');
  // Several headings can only have come from inside the list's loop.
  const headed = (name: string): string => (name && groups.size > 1 ? `<h2>${escape(asLabel(name))}</h2>\n` : '');
  const cards = Array.from(groups, ([name, group]) => headed(name) + inOrder(group).map(card).join('\n')).join('\n');
  // Among cards, a bare item would seem a part of the one above it.
  const even = cards.includes('<h3 data-card>')
    ? cards.replace(/^<li data-card>(.*)<\/li>$/gm, '<h3 data-card>$1</h3>')
    : cards;
  return `${marks.join('')}\n\n${even}\n\n`;
}

function sortable(text: string): string {
  const date = /^\d{4}-/.test(text) ? undefined : parseDate(text);
  return date ? isoDate(date) : text;
}

/** Documents with dates, such as talks, come newest first. The odd one with none stays beside its neighbour. */
function inOrder(listed: Listed[]): Listed[] {
  const dates = listed.map(({ entry }) => sortable((entry.addresses.length > 0 && textAt(entry.data, 'date')) || ''));
  const known = dates.filter(Boolean);
  if (known.length <= dates.length / 2) return listed;
  const dated = listed.map((each, at) => ({ each, date: dates.slice(0, at + 1).findLast(Boolean) ?? known[0] ?? '' }));
  return dated.sort((a, b) => b.date.localeCompare(a.date)).map(({ each }) => each);
}

function bullets(value: unknown): string {
  const lines = Array.isArray(value) ? value.flatMap((each) => asText(each) ?? []) : [];
  return lines.some((line) => line.includes(' ')) ? toHtml(lines.map((line) => `- ${line}`).join('\n')) : '';
}

/** With the words that its template put before it, as in "Funder: …". */
function labelled(text: string, { printed }: Listed): string {
  const { label = '' } = surePrinting(printed, text) ?? {};
  return (/[:：]$/.test(label) && !/^\W/.test(text) ? `${escape(upperFirst(label))} ` : '') + dateMarkup(text);
}

/** A date shares its line with the short texts above it, such as a venue. */
const BEFORE_DATE = /(?<=^.{1,100})\n\n(?=(?:.{1,60}\n\n){0,2}(?:\d{4}[\d-]*|<time.*)$)/gm;

/** Of a field that has fields of its own. With no label, they would say little. */
const printedIn = (value: unknown, { printed }: Listed): string[] =>
  fieldsIn(value).flatMap(({ text }) => (surePrinting(printed, text)?.label ? text : []));

/** The label of each link that a list printed, by its address. */
function linksPrinted({ entry, printed }: Listed): Map<string, string> {
  const ownLabelOf = (link: string): string | undefined =>
    listAt(entry.data, 'links')
      .filter((each) => textAt(each, 'url', 'link') === link)
      .map((each) => textAt(each, 'label', 'name', 'text'))
      .find((label) => surePrinting(printed, label));
  const links = fieldsIn(entry.data).flatMap(({ path, text }): [string, string][] => {
    const printing = surePrinting(printed, text);
    if (printing?.service && path === 'repo') return [[printing.service + text, 'Code']];
    return printing?.isLink && /^https?:|\.pdf$/.test(text)
      ? [[text, ownLabelOf(text) ?? labelOfLink(path, printing)]]
      : [];
  });
  return new Map(links);
}

/** A document with no page of its own is shown in its list. One with tags may hide some of its text. */
const bodyPrinted = ({ entry: { body, file, data }, fields }: Listed): string =>
  (fields?.has(WHOLE_BODY) ?? data.inline === true) && !/\{[{%]/.test(body) ? toHtml(body, file) : '';

const videoOf = ({ entry, printed }: Listed): string | undefined =>
  videoAddress(fieldsIn(entry.data).find(({ text }) => surePrinting(printed, text)?.isVideo)?.text);

/** A list of pictures, of which a card shows the first and its script the rest. A flag may hide one. */
function albumOf({ entry, printed }: Listed): string {
  const fields = fieldsIn(pickBy(entry.data, Array.isArray)).filter(({ text }) => IMAGE.test(text));
  const cover = fields.find(({ text }) => surePrinting(printed, text)?.isPicture);
  const hasFlag = /:(?:true|false)\b/.test(JSON.stringify(valueAt(entry.data, cover?.path.split('.')[0] ?? '') ?? ''));
  const album = fields.filter(({ path, text }) => path === cover?.path && (!hasFlag || surePrinting(printed, text)));
  return toHtml(album.map(({ text }) => figure(inFolder(text, printed?.get(cover?.text ?? '')))).join(''));
}

const LONGEST_LEAD = 400;

/** A speaker or a date would be lost below a long abstract. Sentences keep their order. */
function withFactsFirst(texts: string[]): string[] {
  const isProse = (text: string): boolean => text.length > LONGEST_LEAD / 2 || /[.!?。]$/.test(text);
  return texts.some(({ length }) => length > LONGEST_LEAD) ? sortBy(texts, (text) => Number(isProse(text))) : texts;
}

const titleOfCard = (data: Data): string | undefined =>
  [textAt(data, 'title', 'name', 'headline', 'label', 'group') ?? textAt(data, 'paper')?.match(/.+ .+/)?.[0]].find(
    (title = '') => !IMAGE.test(title),
  );

export const makesCard = (data: Data): boolean => !!(titleOfCard(data) ?? textAt(data, ...PICTURE_FIELDS));

function card(listed: Listed): string {
  const data = shownData(listed);
  const name = titleOfCard(data);
  const title = escape(plainAt([name], '0') ?? '');
  const link =
    textAt(data, 'external_link', 'redirect') ??
    listed.entry.addresses[0] ??
    textAt(data, ...LINK_FIELDS) ??
    repositoryOf(data) ??
    videoOf(listed) ??
    '';
  // Such an item of al-folio is all in its list.
  const isInline = data.inline === true && !title;
  const heading = isInline ? '' : anchor(link, title || undefined);
  const links = linksPrinted(listed);
  const printing = listed.printed?.get(link);
  // Words such as "Video" tell where the title leads.
  if ((links.size === 1 && !wordsOfLink(printing)) || printing?.linkText?.includes(name ?? '') !== false)
    links.delete(link);
  const printedFacts = ['type', 'location'].filter((field) => surePrinting(listed.printed, textAt(data, field)));
  const fields = (listed.fields ? Object.keys(data) : [...printedFacts, 'venue', 'date', ...SUMMARY_FIELDS]).filter(
    (field) => ![...PICTURE_FIELDS, ...LINK_FIELDS, 'alt', 'tags', 'icon'].includes(field),
  );
  // One word alone is a key or a class, unless it is a figure or a name that was printed.
  const isText = (text: string): boolean =>
    /\s|^\d{4}\b|^http|\p{sc=Han}/u.test(text) ||
    (/^\W?\d[\d.,]*[kKM]?[+%]?$|^\p{Lu}\p{L}+(?:[&/-]\p{Lu}\p{L}*)*$/u.test(text) &&
      !!surePrinting(listed.printed, text));
  const labels = [...links.values()].map(fold);
  const texts = fields
    .filter((field) => !Array.isArray(data[field]))
    .flatMap((field) => asText(data[field]) ?? printedIn(data[field], listed))
    .filter(
      (text) =>
        fold(text) !== fold(name ?? '') &&
        !links.has(text) &&
        !labels.includes(fold(text)) &&
        isText(text) &&
        !/^(?:read|learn) more\W*$/i.test(text),
    );
  const row = rowOf(Array.from(links, ([address, label]) => bareLink(address, label)));
  const lists = fields.map((field) => bullets(data[field])).join('') + bodyPrinted(listed) + albumOf(listed) + row;
  const file =
    textAt(data, ...PICTURE_FIELDS) ??
    fieldsIn(data).find(
      ({ path, text }) => data[path] === text && IMAGE.test(text) && surePrinting(listed.printed, text)?.isPicture,
    )?.text;
  const picture = figure(file && inFolder(file, listed.printed?.get(file)), '', plainAt([name], '0')).trim();
  if (!lists && texts.length === 0) {
    if (!picture) return heading && `<li data-card>${heading}</li>`;
    if (!link) return `\n<p>${picture}</p><p>${title}</p>\n`;
  }
  const text = withFactsFirst(unique(texts))
    .map((each) => labelled(each, listed))
    .join('\n\n')
    .replace(BEFORE_DATE, ' · ');
  return `\n${heading && `<h3 data-card>${heading}</h3>`}<p>${picture}</p>${toHtml(text)}${lists}\n`;
}
