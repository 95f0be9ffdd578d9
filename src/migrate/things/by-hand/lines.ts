import type { AnyNode } from 'domhandler';
import { parseDate } from '../../../formats/fields/dates.ts';
import { elementsIn, headingLevel, htmlOf, isListMark, nodesOf, wordsIn } from '../../reading/html.ts';
import { sectionNamed } from '../../reading/vocabulary.ts';
import { splitReference } from '../reference.ts';
import { type Finding, type Found, isYear, linesOf, sectionAt, textOf, YEAR } from './blocks.ts';
import { paperCards } from './cards.ts';

const opening = (date: RegExp): RegExp =>
  new RegExp(String.raw`^(?:<[^>]+>|[\s[(])*(${date.source})(?:<\/[^>]+>|[\s\]):,.|–—-])+`, 'u');
const DATED = opening(
  /(?:\d{1,2}\.? )?(?:\p{L}{3,9}\.?,? )?(?:\d{1,2}(?:st|nd|rd|th)?,? )?(?:\d\d?[./-]){0,2}\d{4}(?:[./-]\d\d?){0,2}/u,
);
/** The list as a whole may tell what these mean. */
const SHORT_DATED = opening(/\d\d?\/\d\d?(?:\/\d\d)?|\p{L}{3,9}\.? ?['’]\d\d/u);
/** Its year is in the heading. The mark after it tells "May: we met" from "May Oduya joined". */
const DAY_DATED = opening(/(?:\d\d?(?:[-–]\d\d?)? )?\p{L}{3,9}\.?(?: \d\d?(?:st|nd|rd|th)?)?(?=[<:\])]| [-–—|])/u);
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
  return fromLines(blocks, linesOf, (line, heading) => {
    const [head = '', date] = dateOpening(line, PERIOD.exec(heading)?.[0]) ?? [];
    const html = line.slice(head.length);
    return date && textOf(html) ? { data: { date }, html } : undefined;
  });
}

export function papers(blocks: AnyNode[]): Finding {
  // What follows a list is most often patents or talks, unless its heading says that it is more papers.
  const end = blocks.findLastIndex(isListMark);
  if (end >= 0) {
    const start = blocks.findIndex(
      (block, at) => at > end && headingLevel(block) && sectionNamed(wordsIn(block)) === 'papers',
    );
    const part = start < 0 ? [] : sectionAt(blocks, start, headingLevel);
    const { found, rest } = papers(part);
    return { found, rest: blocks.toSpliced(start + 1, part.length, ...rest) };
  }
  const referencesIn = (block: AnyNode): string[] =>
    elementsIn([block], 'li', 'tr').length > 0 ? linesOf(block) : htmlOf(block).split(/(?:<br>\s*){2,}/);
  const cards = paperCards(blocks);
  const { found, rest } = fromLines(cards.rest, referencesIn, (line, heading) => {
    const data = splitReference(line, { isDated: YEAR.test(heading) });
    return data && { data, headings: [heading] };
  });
  return { found: [...cards.found, ...found], rest };
}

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
