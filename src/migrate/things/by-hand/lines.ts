import type { AnyNode } from 'domhandler';
import { headingLevel, isListMark, nodesOf, wordsIn } from '../../reading/html.ts';
import { type Finding, type Found, isYear } from './blocks.ts';

const isHeading = (block: AnyNode): boolean => headingLevel(block) > 0 || isYear(block);

/** The headings that a block stands under, the nearest first. */
function headingsOver(above: AnyNode[]): string[] {
  const levelOf = (block: AnyNode): number => headingLevel(block) || Infinity;
  const all = above.filter(isHeading).toReversed();
  return all.filter((each, at) => all.slice(0, at).every((nearer) => levelOf(nearer) > levelOf(each))).map(wordsIn);
}

/** Reads each line, knowing the headings above it. One that cannot be read stays in the page. */
export function fromLines(
  blocks: AnyNode[],
  split: (block: AnyNode) => string[],
  read: (line: string, headings: string[]) => Found | undefined,
): Finding {
  const found: Found[] = [];
  const rest = blocks.flatMap((block, at) => {
    if (isHeading(block) || isListMark(block)) return block;
    const headings = headingsOver(blocks.slice(0, at));
    const lines = split(block).map((line) => ({ line, item: read(line, headings) }));
    found.push(...lines.flatMap(({ item }) => item ?? []));
    return lines.some(({ item }) => item)
      ? lines.flatMap(({ line, item }) => (item ? [] : nodesOf(`<p>${line}</p>`)))
      : block;
  });
  return { found, rest };
}
