import { type AnyNode, isTag, isText } from 'domhandler';
import { runsOf } from '../../support/collections.ts';
import { elementsIn, holdsMedia, htmlOf, laidOut, nodesOf } from '../reading/html.ts';

const isButton = (node: AnyNode): boolean =>
  isTag(node) && node.name === 'a' && /(?<![\w-])(?:btn|button)(?![\w-])/.test(node.attribs.class ?? '');

const isGap = (node: AnyNode): boolean =>
  isText(node) ? /^[\s|·]*$/.test(node.data) : isTag(node) && node.name === 'br';

/** One with an id may be the target of a link. */
function isOfButtons(block: AnyNode | undefined): boolean {
  if (!block || !isTag(block) || block.name !== 'p' || block.attribs.id || holdsMedia(block)) return false;
  return block.children.some(isButton) && block.children.every((child) => isButton(child) || isGap(child));
}

/** Puts each run of paragraphs that hold only buttons in one row. */
export function withButtonRows(blocks: AnyNode[]): AnyNode[] {
  return runsOf(blocks, (block, at) => !isOfButtons(block) || !isOfButtons(blocks[at - 1])).flatMap((run) =>
    isOfButtons(run[0]) ? laidOut('buttons', nodesOf(`<p>${elementsIn(run, 'a').map(htmlOf).join(' ')}</p>`)) : run,
  );
}
