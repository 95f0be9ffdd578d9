import { difference, partition, uniqBy } from 'es-toolkit/array';
import { textAt } from '../../formats/syntax/data.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Item } from '../model.ts';
import { isDemoText } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import { surePrinting } from '../reading/fields.ts';
import {
  bareLink,
  blocksOf,
  elementsIn,
  htmlOf,
  isIconRow,
  linksIn,
  nodesOf,
  rowOf,
  wordsIn,
} from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { NOW_LABEL } from '../reading/vocabulary.ts';
import { linesOf, textOf } from './by-hand/blocks.ts';
import { htmlAt, inlineAt, type Shown, usedData } from './item.ts';
import { PRONOUNS, readNameLine } from './name-line.ts';
import { hasLeft } from './standing.ts';

// The text of a person's page.

export function biographyOf(shown: Shown, role: string | undefined): string {
  const [{ html }, data] = [shown, usedData(shown)];
  const text = wordsIn(nodesOf(html)) ? html : htmlAt(data, 'bio', 'biography', 'about', 'content', 'description');
  const isPresentPost = (key: string): boolean =>
    hasLeft(shown) &&
    NOW_LABEL.test(plainAt(data, key) ?? '') &&
    !/<a\b/.test(inlineAt(data, key)) &&
    !!surePrinting(shown.printed, textAt(data, key));
  const education = Object.keys(data)
    .filter((key) => /^education\d$/.test(key) && plainAt(data, key) && !isPresentPost(key))
    .map((key) => `<li>${inlineAt(data, key).replace(/^-(?=\p{L})/u, '')}</li>`);
  const isEmpty = isDemoText(wordsIn(nodesOf(text))) || (!!role && plainAt([text], '0') === role);
  return (isEmpty ? '' : text) + (education.length > 0 ? `<ul>${education.join('')}</ul>` : '');
}

/** A row of icons in a person's text holds their contacts. */
export function withoutIcons(html: string): [html: string, links: string[]] {
  const [rows, rest] = partition(blocksOf(html), isIconRow);
  return rows.length > 0 ? [htmlOf(rest), linksIn(htmlOf(rows)).map(({ link }) => link)] : [html, []];
}

/** The page is already headed by the name and the role. */
export function withoutHeader(html: string, name: string, role: string | undefined): string {
  const [first, ...rest] = blocksOf(html);
  if (!first || elementsIn([first], 'li', 'tr').length > 0) return html;
  if (wordsIn(first) === role && elementsIn([first], 'a', 'img').length === 0) return htmlOf(rest);
  const [opening = '', ...others] = linesOf(first);
  const line = readNameLine(textOf(opening));
  if (line.name !== name || line.next || ![undefined, role].includes(line.remark)) return html;
  const text = others.filter((each) => textOf(each) !== role).join('<br>') + htmlOf(rest);
  return others.length > 0 ? text : withoutHeader(text, name, role);
}

/** What follows a name, such as pronouns, may have found no place beside a role. */
export function saysMore(remark: string, standing: Data, biography: string): boolean {
  const known = wordsOf(
    `${Object.values(standing).join(' ')} ${wordsIn(nodesOf(biography))} alumni alumnus alumna now currently at`,
  );
  const words = wordsOf(remark).filter((word) => /\p{L}/u.test(word));
  return PRONOUNS.test(remark) || difference(words, known).length > words.length / 2;
}

/** Front matter holds only the words of a role or a present post, so their links go in the text. */
export function linksOfStanding({ data }: Shown, { details, html }: Item): string {
  const known = JSON.stringify(details) + html.replaceAll('&amp;', '&');
  const said = ['role', 'now'].map((field) => textAt(details, field)).join(' ');
  // What a typed line said after the name may have become plain text.
  const cameOf = (field: string): string => (field === 'line' ? `${said} ${wordsIn(nodesOf(html))}` : said);
  const links = Object.keys(data)
    .filter((field) => /\]\(|<a\s/.test(textAt(data, field) ?? ''))
    .flatMap((field) => linksIn(htmlAt(data, field)).filter(({ label }) => label && cameOf(field).includes(label)))
    .filter(({ label, link }) => label !== details.name && !known.includes(link.replace(/\/$/, '')));
  return rowOf(uniqBy(links, ({ link }) => link).map(({ label, link }) => bareLink(link, label)));
}
