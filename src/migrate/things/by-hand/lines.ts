import type { AnyNode } from 'domhandler';
import { headingLevel, isListMark, nodesOf, wordsIn } from '../../reading/html.ts';
import { type Finding, type Found, isYear } from './blocks.ts';

const isHeading = (block: AnyNode): boolean => headingLevel(block) > 0 || isYear(block);

const levelOf = (block: AnyNode): number => headingLevel(block) || Infinity;

/** Reads each line, knowing the headings above it, the nearest first. One that cannot be read stays in the page. */
export function fromLines(
  blocks: AnyNode[],
  split: (block: AnyNode) => string[],
  read: (line: string, headings: string[]) => Found | undefined,
): Finding {
  const found: Found[] = [];
  let trail: AnyNode[] = [];
  const rest = blocks.flatMap((block) => {
    if (isHeading(block)) trail = [block, ...trail.filter((each) => levelOf(each) < levelOf(block))];
    if (isHeading(block) || isListMark(block)) return block;
    const headings = trail.map(wordsIn);
    const lines = split(block).map((line) => ({ line, item: read(line, headings) }));
    found.push(...lines.flatMap(({ item }) => item ?? []));
    return lines.some(({ item }) => item)
      ? lines.flatMap(({ line, item }) => (item ? [] : nodesOf(`<p>${line}</p>`)))
      : block;
  });
  return { found, rest };
}
