import type { AnyNode } from 'domhandler';
import { parseDate } from '../../../formats/fields/dates.ts';
import { elementsIn, headingLevel, htmlOf, isListMark, nodesOf, wordsIn } from '../../reading/html.ts';
import { sectionNamed } from '../../reading/vocabulary.ts';
import { splitReference } from '../reference.ts';
import { type Finding, type Found, linesOf, sectionAt, textOf } from './blocks.ts';
import { paperCards } from './cards.ts';

const DATED =
  /^((?:<[^>]+>|[\s[(])*)((?:\d{1,2}\.? )?(?:\p{L}{3,9}\.?,? )?(?:\d{1,2}(?:st|nd|rd|th)?,? )?(?:\d\d?[./-]){0,2}\d{4}(?:[./-]\d\d?){0,2})(?:<\/[^>]+>|[\s\]):,.|–—-])+/u;

export function news(blocks: AnyNode[]): Finding {
  return fromLines(blocks, linesOf, (line, heading) => {
    const [head = '', , date = /^(?:\p{L}+\.? )?\d{4}$/u.exec(heading)?.[0]] = DATED.exec(line) ?? [];
    const html = line.slice(head.length);
    return parseDate(date) && textOf(html) ? { data: { date }, html } : undefined;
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
    const data = splitReference(line);
    return data && { data, headings: [heading] };
  });
  return { found: [...cards.found, ...found], rest };
}

/** Reads each line, knowing the heading above it. One that cannot be read stays in the page. */
function fromLines(
  blocks: AnyNode[],
  split: (block: AnyNode) => string[],
  read: (line: string, heading: string) => Found | undefined,
): Finding {
  const found: Found[] = [];
  const rest = blocks.flatMap((block, at) => {
    if (headingLevel(block) || isListMark(block)) return block;
    const heading = wordsIn(blocks.slice(0, at).findLast(headingLevel) ?? []);
    const lines = split(block).map((line) => ({ line, item: read(line, heading) }));
    found.push(...lines.flatMap(({ item }) => item ?? []));
    return lines.some(({ item }) => item)
      ? lines.flatMap(({ line, item }) => (item ? [] : nodesOf(`<p>${line}</p>`)))
      : block;
  });
  return { found, rest };
}
