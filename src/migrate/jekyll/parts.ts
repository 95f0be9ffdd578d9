import { posix } from 'node:path';
import { textsAt } from '../../formats/syntax/data.ts';
import { blocksOf, elementsIn, withoutUnseen, wordsIn } from '../reading/html.ts';
import type { JekyllSite } from './site.ts';
import { type Node, parseTemplate, readInclude } from './template.ts';
import type { Theme } from './theme.ts';

/** Unlike the labels of a list, or of its buttons. */
const PROSE = /(?:\S+ ){7}|\p{sc=Han}{12}/u;

const OF_FRAME = /nav|menu|head|foot|sidebar/;
/** Some of its words wait for a click. */
const SCRIPTED = /<form|class="[^"]*\bmodal\b/;

/** A page with the files in their places that a lab split it into, so that their text is read as its own. */
export function withParts(nodes: Node[], site: JekyllSite, theme: Theme): Node[] {
  return nodes.flatMap((node) => {
    const file = fileOfPart(node, site, theme);
    return file ? parseTemplate(site.checkout.text(file)).map((each) => inFile(each, file)) : node;
  });
}

function fileOfPart({ name, text }: Node, { checkout, config }: JekyllSite, theme: Theme): string | undefined {
  if (name === 'translate_file' || name === 'tf')
    return checkout.first(posix.join('_i18n', textsAt(config, 'languages')[0] ?? '', text));
  const include = readInclude(text);
  const stem = posix.parse(include.name).name;
  const isOfTheme = theme.includes?.has(stem) === true || theme.standIns?.has(`_includes/${stem}`);
  if (name !== 'include' || include.parameters.length > 0 || isOfTheme || OF_FRAME.test(stem)) return undefined;
  const file = `_includes/${include.name}`;
  return hasProse(parseTemplate(checkout.text(file))) ? file : undefined;
}

function hasProse(nodes: Node[]): boolean {
  const markup = nodes.flatMap(({ name, text }) => (name === 'text' ? text : [])).join(' ');
  const blocks = blocksOf(withoutUnseen(markup));
  return !SCRIPTED.test(markup) && elementsIn(blocks, 'p', 'li').some((block) => PROSE.test(wordsIn(block)));
}

const inFile = (node: Node, file: string): Node => ({
  ...node,
  file,
  branches: node.branches.map((branch) => ({ ...branch, nodes: branch.nodes.map((each) => inFile(each, file)) })),
});
