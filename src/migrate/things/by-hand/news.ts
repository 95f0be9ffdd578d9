import type { AnyNode } from 'domhandler';
import { partition } from 'es-toolkit/array';
import { parseDate } from '../../../formats/fields/dates.ts';
import { MONTH } from '../../../formats/fields/imprints.ts';
import { runsOf } from '../../../support/collections.ts';
import { elementsIn, headingLevel, htmlOf, nodesOf, wordsIn } from '../../reading/html.ts';
import { inLatinPunctuation } from '../../reading/personal-names.ts';
import { dateClosing } from '../news-dates.ts';
import { type Finding, linesOf, sectionAt, textOf } from './blocks.ts';
import { fromLines } from './lines.ts';

/** But not before words such as "Congrats 2024" or "2025 was". */
const EMOJI_BEFORE_DATE = String.raw`[\p{Extended_Pictographic}\uFE0F\u200D](?=[^\p{L}\d]*(?:[<[(]|(?:\d\d? )?${MONTH}\b|\d+[./:-]))`;
const opening = (date: RegExp): RegExp =>
  new RegExp(
    String.raw`^(?:<[^>]+>|[\s[(]|${EMOJI_BEFORE_DATE}|(?<=>)NEW!?(?=<))*(${date.source})(?:<\/[^>]+>|[\s\]):,.|–—»-]|<td[^>]*>(?=: ))+`,
    'u',
  );
const DATED = opening(
  /(?:\d{1,2}\.? )?(?:\p{L}{3,9}(?:[-–]\p{L}{3,9})?\.?,? )?(?:\d{1,2}(?:st|nd|rd|th)?(?: ?[-–] ?\d{1,2}(?:st|nd|rd|th)?)?(?:,? |， ?))?(?:\d\d?[./-]){0,2}\d{4}(?:[./-]\d\d?){0,2}/u,
);
/** The list as a whole may tell what these mean. */
const SHORT_DATED = opening(/\d\d?\/\d\d?(?:\/\d\d)?|\p{L}{3,9}\.? ?['’]\d\d/u);
/** Its year is in the heading. The mark after it tells "May: we met" from "May Oduya joined". */
const DAY_DATED = opening(/(?:\d\d?(?:[-–]\d\d?)? )?\p{L}{3,9}\.?(?: \d\d?(?:st|nd|rd|th)?)?(?=[<:\])]| [-–—|])/u);
/** As in "Received 2024 Rope Award", where it names no month. */
const WORD_AND_YEAR = /(?<!\p{L})(?!spring|summer|fall|autumn|winter|early|late|mid)\p{L}+ \d{4} $/iu;
/** As in "We moved. --2024.09". */
const SIGNED_DATE =
  /(?<!\d{4}(?:[./]\d\d?){1,2}\s*-?|[\s-]) ?(?:--|—|(?<!(?:from|in|\() ?\d{4} ?)(?:–|- ))\s*(\d{4}(?:[./]\d\d?){1,2})\s*$/;
const ANY_YEAR = '2000';
const IN_FIGURES = /^(?:\d\d?[./]){2}\d{4}$/;
const DATE_LAST = /^(.+) \(((?:(?!\d{4})[^()])*\d{4})\)$/;
const PERIOD = /^(?:\p{L}+\.? )?\d{4}(?=(?: updates?| news)?$)/iu;

function dateOpening(line: string, period = ''): [head: string, date: string] | undefined {
  const [head, typed = ''] = DATED.exec(line) ?? [];
  const date = inLatinPunctuation(typed);
  if (head && parseDate(date) && !(WORD_AND_YEAR.test(head) && !parseDate(date)?.[1])) return [head, date];
  const [dayHead, day] = DAY_DATED.exec(line) ?? [];
  const inYear = `${day} ${period.slice(-4)}`;
  if (dayHead && parseDate(inYear)?.[1]) return [dayHead, inYear];
  if (period) return ['', period];
  const [shortHead, short = ''] = SHORT_DATED.exec(line) ?? [];
  return shortHead ? [shortHead, short] : undefined;
}

export function news(blocks: AnyNode[]): Finding {
  const posts = datedSections(blocks);
  const { found, rest } = fromLines(posts.rest, newsLinesOf, (line, [heading = '']) => {
    const opened = dateOpening(line, PERIOD.exec(heading)?.[0]);
    const [head = '', date] = opened ?? ['', SIGNED_DATE.exec(line)?.[1]];
    // The date may open a headline in bold.
    const bold = /<(b|strong)>(?!.*<\/\1>)/.exec(head)?.[0] ?? '';
    const html = opened ? bold + line.slice(head.length).replace(/^<br>\s*/, '') : line.replace(SIGNED_DATE, '');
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
    lines.length > 0 && lines.every((line) => /^(?!(?:Follow|See|Subscribe|Visit)\b)(?:\S+ ){3}/.test(textOf(line)));
  return isTold
    ? { found: lines.map((html) => ({ data: { date: dateClosing(textOf(html)) }, html })), rest: headings }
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
