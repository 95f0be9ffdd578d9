import { type AnyNode, type Element, isTag } from 'domhandler';
import { runsOf } from '../../support/collections.ts';
import { elementsIn, holdsMedia, htmlOf, nodesOf } from '../reading/html.ts';
import { isOnlyLinks } from '../things/by-hand/blocks.ts';

const isButton = ({ attribs }: Element): boolean => /(?<![\w-])(?:btn|button)(?![\w-])/.test(attribs.class ?? '');

function isOfButtons(block: AnyNode | undefined): boolean {
  if (!block || !isTag(block) || block.name !== 'p' || holdsMedia(block)) return false;
  const links = elementsIn([block], 'a');
  return isOnlyLinks(block) && links.every(isButton);
}

/** Puts each run of paragraphs that hold only buttons in one row. */
export function withButtonRows(blocks: AnyNode[]): AnyNode[] {
  return runsOf(blocks, (block, at) => !isOfButtons(block) || !isOfButtons(blocks[at - 1])).flatMap((run) =>
    isOfButtons(run[0])
      ? nodesOf(`<section data-layout="buttons"><p>${elementsIn(run, 'a').map(htmlOf).join(' ')}</p></section>`)
      : run,
  );
}
