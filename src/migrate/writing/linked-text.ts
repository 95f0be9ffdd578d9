import { type AnyNode, isTag } from 'domhandler';
import { textContent } from 'domutils';
import { isDemoAccount } from '../reading/demo.ts';
import { nodesOf, wordsIn } from '../reading/html.ts';
import type { Links } from './links.ts';
import { destination } from './mdx.ts';

const TAKEN = /^(?:\/(?!\/)|https?:\/\/|mailto:)/;

/** Where a link leads in the new site, if a setting can hold that. */
export function targetOf(link: string, links: Links): string | undefined {
  return [links.follow(link)].find((target = '') => TAKEN.test(target) && !isDemoAccount(link));
}

/** HTML as one line of plain text, with its links written as in Markdown. */
export function toLinkedText(html: string, links: Links): string {
  const written = (node: AnyNode): string => {
    if (!isTag(node)) return textContent(node).replaceAll('](', '] (');
    const target = node.name === 'a' && targetOf(node.attribs.href ?? '', links);
    if (!target) return node.children.map(written).join('');
    const link = `[${wordsIn(node).replace(/[[\]]/g, '')}](${destination(target)})`;
    return textContent(node).replace(/\S.*(?<=\S)/s, () => link);
  };
  const text = nodesOf(html).map(written).join('');
  return text.replace(/\s+/g, ' ').replace(/^[ |·]+|[ |·;,]+$/g, '');
}
