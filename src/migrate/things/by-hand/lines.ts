import type { AnyNode } from 'domhandler';
import { headingLevel, isListMark, nodesOf, wordsIn } from '../../reading/html.ts';
import { type Finding, type Found, isYear } from './blocks.ts';

const isHeading = (block: AnyNode): boolean => headingLevel(block) > 0 || isYear(block);

/** Reads each line, knowing the heading above it. One that cannot be read stays in the page. */
export function fromLines(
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
