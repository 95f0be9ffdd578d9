import type { AnyNode } from 'domhandler';
import { headingLevel, htmlOf, isListMark, linksIn, wordsIn } from '../../reading/html.ts';
import { type Finding, imageIn, sectionAt } from './blocks.ts';

/** Each heading of the commonest level starts a project, on a page that lists none otherwise. */
export function projects(blocks: AnyNode[]): Finding {
  // A heading that is repeated, such as "Papers", is a part of each project.
  const count = (level: number): number =>
    new Set(blocks.filter((block) => headingLevel(block) === level).map(wordsIn)).size;
  const level = [1, 2, 3, 4].reduce((best, next) => (count(next) > count(best) ? next : best));
  if (count(level) < 2 || blocks.some(isListMark)) return { found: [], rest: blocks };
  const parts = blocks.flatMap((block, at) =>
    headingLevel(block) === level
      ? [{ block, below: sectionAt(blocks, at, (each) => headingLevel(each) && headingLevel(each) <= level) }]
      : [],
  );
  const taken = new Set(parts.flatMap(({ block, below }) => [block, ...below]));
  return {
    found: parts.map(({ block, below }) => ({
      data: { title: wordsIn(block), link: linksIn(htmlOf(block))[0]?.link, image: imageIn(below) },
      html: htmlOf(below),
    })),
    rest: blocks.filter((block) => !taken.has(block)),
  };
}
