import { unescape } from 'node:querystring';
import { type AnyNode, Element, isTag, isText, Text } from 'domhandler';
import { filter, findAll, prepend } from 'domutils';
import { slug as idOfHeading } from 'github-slugger';
import { parseDocument } from 'htmlparser2';
import { groupBy, unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { elementsIn, headingLevel, htmlOf, wordsIn } from '../reading/html.ts';

// A link to a part of a page needs an id there, and Markdown keeps none of the old ones.

/** The id may have gone with a box around a heading, which the link's words then name. */
function targetOf(id: string, labels: string[], all: Element[]): Element | undefined {
  const headed = (name: string): Element | undefined =>
    all.find((each) => headingLevel(each) > 0 && slugify(wordsIn(each)) === slugify(name));
  return (
    all.find(({ attribs }) => [attribs.id, attribs.name].includes(id)) ?? [id, ...labels].map(headed).find(Boolean)
  );
}

/**
 * Marks each target with a `<span data-anchor>`. A link with none loses its address. `wanted` are the ids that other
 * pages link to.
 */
export function withTargets(html: string, wanted: string[], onLost: (link: string) => void): string {
  if (!html.includes('href="#') && wanted.length === 0) return html;
  const { children } = parseDocument(html);
  const all = findAll(() => true, children);
  const jumps = elementsIn(children, 'a').filter(({ attribs }) => /^#(?!top$)./.test(attribs.href ?? ''));
  const byId = groupBy(jumps, ({ attribs }) => unescape(attribs.href?.slice(1) ?? ''));
  const marks = unique([...byId.keys(), ...wanted]).map((id) => {
    const links = byId.get(id) ?? [];
    const target = targetOf(id, links.map(wordsIn), all);
    const isAutomatic = target && headingLevel(target) > 0 && idOfHeading(wordsIn(target)) === id;
    return { id, links, start: target && startOf(target), isAutomatic };
  });
  for (const { id, links, start, isAutomatic } of marks) {
    // Turndown skips an element with no text.
    if (start && !isAutomatic) prepend(start, new Element('span', { 'data-anchor': id }, [new Text('…')]));
    if (start || links.length === 0) continue;
    onLost(`#${id}`);
    for (const { attribs } of links) delete attribs.href;
  }
  return htmlOf(children);
}

/** Its first words. A mark inside code would become a part of it, so it goes before the code. */
function startOf(target: Element): AnyNode {
  const [first = target] = filter((node) => isText(node) && !!wordsIn(node), target);
  const outside = (node: AnyNode): AnyNode[] => (node.parent ? [...outside(node.parent), node] : []);
  return outside(first).find((node) => isTag(node) && ['pre', 'code'].includes(node.name)) ?? first;
}
