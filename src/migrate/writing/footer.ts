import { type AnyNode, isTag } from 'domhandler';
import { textContent } from 'domutils';
import { uniqBy } from 'es-toolkit/array';
import { isEmpty } from 'es-toolkit/compat';
import { omitBy } from 'es-toolkit/object';
import { unique } from '../../support/collections.ts';
import type { Footer, MenuItem } from '../model.ts';
import { linksIn, nodesOf, wordsIn } from '../reading/html.ts';
import { isSampleAccount, labelOfAddress } from '../things/profiles.ts';
import type { Links } from './links.ts';
import { destination } from './mdx.ts';

const TAKEN = /^(?:\/(?!\/)|https?:\/\/|mailto:)/;

/** The footer of site.yaml. It does not repeat the menu. */
export function footerSettings(footer: Footer, menu: MenuItem[], links: Links): Record<string, unknown> {
  const follow = (link = ''): string | undefined =>
    [links.follow(link)].find((target = '') => TAKEN.test(target) && !isSampleAccount(link));
  const written = (node: AnyNode): string => {
    if (!isTag(node)) return textContent(node).replaceAll('](', '] (');
    const target = node.name === 'a' && follow(node.attribs.href);
    if (!target) return node.children.map(written).join('');
    return textContent(node).replace(
      /\S.*(?<=\S)/s,
      () => `[${wordsIn(node).replace(/[[\]]/g, '')}](${destination(target)})`,
    );
  };
  const lineOf = (html: string): string =>
    nodesOf(html)
      .map(written)
      .join('')
      .replace(/\s+/g, ' ')
      .replace(/^[ |·]+|[ |·;,]+$/g, '');
  const inNotes = linksIn(footer.notes.flat().join('')).map(({ link }) => follow(link));
  const known = new Set(['/', ...menu.map(({ link }) => link), ...inNotes]);
  const alone = footer.links.flatMap(({ label, link }) => {
    const [target, name] = [follow(link), label || labelOfAddress(link)];
    return target && name && !known.has(target) ? { label: name, link: target } : [];
  });
  const notes = unique(footer.notes.map((lines) => lines.map(lineOf).join('\n')));
  return omitBy({ notes, links: uniqBy(alone, ({ link }) => link) }, isEmpty);
}
