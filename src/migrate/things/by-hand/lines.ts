import { type AnyNode, isTag } from 'domhandler';
import { partition } from 'es-toolkit/array';
import { escape } from 'es-toolkit/string';
import { parseDate } from '../../../formats/fields/dates.ts';
import { MONTH } from '../../../formats/fields/imprints.ts';
import { runsOf } from '../../../support/collections.ts';
import {
  blocksOf,
  elementsIn,
  headingLevel,
  htmlOf,
  isListMark,
  isPictures,
  nodesOf,
  wordsIn,
} from '../../reading/html.ts';
import { sectionNamed } from '../../reading/vocabulary.ts';
import { unnamedLinksOf } from '../paper-links.ts';
import { splitReference } from '../typed-reference.ts';
import { type Finding, type Found, imageIn, isYear, linesOf, sectionAt, textOf, YEAR } from './blocks.ts';
import { paperCards } from './cards.ts';

const opening = (date: RegExp): RegExp =>
  new RegExp(String.raw`^(?:<[^>]+>|[\s[(]|(?<=>)NEW!?(?=<))*(${date.source})(?:<\/[^>]+>|[\s\]):,.|–—-])+`, 'u');
const DATED = opening(
  /(?:\d{1,2}\.? )?(?:\p{L}{3,9}\.?,? )?(?:\d{1,2}(?:st|nd|rd|th)?(?: ?[-–] ?\d{1,2}(?:st|nd|rd|th)?)?,? )?(?:\d\d?[./-]){0,2}\d{4}(?:[./-]\d\d?){0,2}/u,
);
/** The list as a whole may tell what these mean. */
const SHORT_DATED = opening(/\d\d?\/\d\d?(?:\/\d\d)?|\p{L}{3,9}\.? ?['’]\d\d/u);
/** Its year is in the heading. The mark after it tells "May: we met" from "May Oduya joined". */
const DAY_DATED = opening(/(?:\d\d?(?:[-–]\d\d?)? )?\p{L}{3,9}\.?(?: \d\d?(?:st|nd|rd|th)?)?(?=[<:\])]| [-–—|])/u);
const ANY_YEAR = '2000';
const IN_FIGURES = /^(?:\d\d?[./]){2}\d{4}$/;
const DATE_LAST = /^(.+) \(((?:(?!\d{4})[^()])*\d{4})\)$/;
const CLOSING_DATE = new RegExp(String.raw`(?:, |\()(${MONTH}\.? (?:\d\d?, )?\d{4})\W*$`);
const PERIOD = /^(?:\p{L}+\.? )?\d{4}(?=(?: updates?| news)?$)/iu;

function dateOpening(line: string, period = ''): [head: string, date: string] | undefined {
  const [head, date = ''] = DATED.exec(line) ?? [];
  if (head && parseDate(date)) return [head, date];
  const [dayHead, day] = DAY_DATED.exec(line) ?? [];
  const inYear = `${day} ${period.slice(-4)}`;
  if (dayHead && parseDate(inYear)?.[1]) return [dayHead, inYear];
  if (period) return ['', period];
  const [shortHead, short = ''] = SHORT_DATED.exec(line) ?? [];
  return shortHead ? [shortHead, short] : undefined;
}

export function news(blocks: AnyNode[]): Finding {
  const posts = datedSections(blocks);
  const { found, rest } = fromLines(posts.rest, newsLinesOf, (line, heading) => {
    const [head = '', date] = dateOpening(line, PERIOD.exec(heading)?.[0]) ?? [];
    const html = line.slice(head.length).replace(/^<br>\s*/, '');
    const pictures = htmlOf(elementsIn(nodesOf(head), 'img'));
    return date && textOf(html) ? { data: { date }, html: html + (pictures && `<p>${pictures}</p>`) } : undefined;
  });
  return posts.found.length + found.length > 0 ? { found: [...posts.found, ...found], rest } : undatedList(blocks);
}

/** A list that is all there is under the heading holds news, though no date opens its lines. */
function undatedList(blocks: AnyNode[]): Finding {
  const [headings, [list, ...others]] = partition(blocks, (block) => headingLevel(block) > 0);
  const lines = list && others.length === 0 && elementsIn([list], 'li').length > 1 ? linesOf(list) : [];
  const isTold =
    lines.length > 0 && lines.every((line) => /^(?!Follow|See|Subscribe|Visit)(?:\S+ ){3}/.test(textOf(line)));
  return isTold
    ? { found: lines.map((html) => ({ data: { date: CLOSING_DATE.exec(textOf(html))?.[1] }, html })), rest: headings }
    : { found: [], rest: blocks };
}

/** In a paragraph that opens with a date, the lines up to the next date belong to it. */
function newsLinesOf(block: AnyNode): string[] {
  const lines = linesOf(block);
  const isDated = (line = ''): boolean => !!dateOpening(line) || !!dateOpening(line, ANY_YEAR)?.[0];
  if (elementsIn([block], 'li', 'tr').length > 0 || !isDated(lines[0])) return lines;
  return runsOf(lines, isDated).map((run) => run.join('<br>'));
}

/** A heading that opens with a date, or ends with one in brackets, stands over one item, unless it only names a month. */
function datedSections(blocks: AnyNode[]): Finding {
  const sections = blocks.flatMap((heading, at) => {
    const words = `${wordsIn(heading)
      .replace(/^[-•] /, '')
      .replace(DATE_LAST, '$2: $1')} `;
    const [head = '', date] = (headingLevel(heading) > 0 && DATED.exec(words)) || [];
    if (!(parseDate(date)?.[1] ?? IN_FIGURES.test(date ?? '')) || PERIOD.test(wordsIn(heading))) return [];
    const below = sectionAt(blocks, at, (each) => headingLevel(each) && headingLevel(each) <= headingLevel(heading));
    const holdsItems = below.flatMap(linesOf).some((line) => dateOpening(line));
    if (DATE_LAST.test(wordsIn(heading)) && holdsItems) return [];
    const data = { date, title: words.slice(head.length).trim() || undefined };
    return { used: [heading, ...below], item: { data, html: htmlOf(below) } };
  });
  const taken = new Set(sections.flatMap(({ used }) => used));
  return { found: sections.map(({ item }) => item), rest: blocks.filter((block) => !taken.has(block)) };
}

export function papers(blocks: AnyNode[]): Finding {
  const end = blocks.findLastIndex(isListMark);
  if (end >= 0) {
    const { found, rest } = papersAfterList(blocks.slice(end + 1));
    return { found, rest: [...blocks.slice(0, end + 1), ...rest] };
  }
  const referencesIn = (block: AnyNode): string[] =>
    elementsIn([block], 'li', 'tr').length > 0 ? linesOf(block) : htmlOf(block).split(/(?:<br>\s*){2,}/);
  const cards = paperCards(blocks.flatMap(withYearsApart));
  const { found, rest } = fromLines(withFiguresJoined(cards.rest), referencesIn, (line, heading) => {
    const data = splitReference(line, { isDated: YEAR.test(heading) });
    const image = elementsIn(nodesOf(line), 'img').find(({ attribs }) => 'data-figure' in attribs)?.attribs.src;
    return data && { data: { ...data, image }, html: unnamedLinksOf(data), headings: [heading] };
  });
  return { found: [...cards.found, ...found], rest };
}

/** What follows a list is most often patents or talks, unless its heading says that it is more papers. */
function papersAfterList(blocks: AnyNode[]): Finding {
  const at = blocks.findIndex(headsPapers);
  const [heading, next = heading] = blocks.slice(at);
  if (at < 0 || !heading || !next) return { found: [], rest: blocks };
  // It may stand right above the headings of cards, or above those of themes that are no lower than itself.
  const isOverCards = next !== heading && headingLevel(next) > 0;
  const endsIt = (block: AnyNode): boolean =>
    !isOverCards || headingLevel(block) < headingLevel(next) || OTHER_WORK.test(wordsIn(block)) || headsPapers(block);
  const part = [heading, ...sectionAt(blocks, at, (block) => headingLevel(block) > 0 && endsIt(block))];
  const own = isOverCards ? paperCards(part) : papers(part);
  const later = papersAfterList(blocks.slice(at + part.length));
  return { found: [...own.found, ...later.found], rest: [...blocks.slice(0, at), ...own.rest, ...later.rest] };
}

/** Where pictures follow references, and none leads the first, each is that of the paper above it. */
function withFiguresJoined(blocks: AnyNode[]): AnyNode[] {
  const isFigure = (block: AnyNode | undefined): block is AnyNode =>
    !!block && isPictures(block) && elementsIn([block], 'img').length === 1;
  const isReference = (block: AnyNode | undefined): boolean =>
    !!block && isTag(block) && block.name === 'p' && linesOf(block).length === 1 && !!splitReference(htmlOf(block));
  const figures = blocks.filter((block, at) => isFigure(block) && isReference(blocks[at - 1]));
  if (figures.length < 2 || isFigure(blocks[blocks.findIndex(isReference) - 1])) return blocks;
  return blocks.flatMap((block, at) => {
    const next = blocks[at + 1];
    if (figures.includes(block)) return [];
    if (!next || !figures.includes(next)) return block;
    return nodesOf(
      htmlOf(block).replace(/<\/p>$/, () => `<img data-figure src="${escape(imageIn([next]) ?? '')}"></p>`),
    );
  });
}

/** A year in bold, on a line between two references of one paragraph. */
const YEAR_LINE = /(?<=<br>(?:<\/\w+>)?|^<p>)\s*(?:<i>\s*)?<b>\s*(\d{4})\s*<\/b>(?:\s*<\/i>)?\s*<br>/g;

function withYearsApart(block: AnyNode): AnyNode[] {
  const html = htmlOf(block);
  const apart = (line: string, year: string, at: number): string =>
    splitReference(html.slice(at + line.length), { isDated: true }) ? `</p><p>${year}</p><p>` : line;
  const parted = html.startsWith('<p>') ? html.replace(YEAR_LINE, apart) : html;
  return parted === html ? [block] : blocksOf(parted);
}

const OTHER_WORK =
  /^(?:\S+ ){0,2}(?:software|talks|patents?|posters|presentations|theses|awards|press|media)(?: (?:and|&) \S+)?$/i;
const headsPapers = (block: AnyNode): boolean =>
  headingLevel(block) > 0 &&
  (sectionNamed(wordsIn(block)) === 'papers' || /\b(?:books|chapters|articles)\b/i.test(wordsIn(block)));
const isHeading = (block: AnyNode): boolean => headingLevel(block) > 0 || isYear(block);

/** Reads each line, knowing the heading above it. One that cannot be read stays in the page. */
function fromLines(
  blocks: AnyNode[],
  split: (block: AnyNode) => string[],
  read: (line: string, heading: string) => Found | undefined,
): Finding {
  const found: Found[] = [];
  const rest = blocks.flatMap((block, at) => {
    if (isHeading(block) || isListMark(block)) return block;
    const heading = wordsIn(blocks.slice(0, at).findLast(isHeading) ?? []);
    const lines = split(block).map((line) => ({ line, item: read(line, heading) }));
    found.push(...lines.flatMap(({ item }) => item ?? []));
    return lines.some(({ item }) => item)
      ? lines.flatMap(({ line, item }) => (item ? [] : nodesOf(`<p>${line}</p>`)))
      : block;
  });
  return { found, rest };
}
