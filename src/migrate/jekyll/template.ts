import { memoize } from 'es-toolkit/function';
import { attempt } from 'es-toolkit/util';
import { Tokenizer, type TopLevelToken, TypeGuards } from 'liquidjs';
import type { Checkout } from '../checkout.ts';
import { withoutHidden } from '../reading/hidden.ts';
import { nodesOf, wordsIn } from '../reading/html.ts';

/** A piece of a Liquid template. A block has one branch for itself, and one for each `else` and the like. */
export interface Node {
  /** A tag's name, or "text" or "output". */
  name: string;
  text: string;
  line: number;
  /** Where it is typed, if not in the page itself. */
  file?: string;
  branches: Branch[];
}

export interface Branch {
  name: string;
  text: string;
  nodes: Node[];
}

const MOST_LABELS = 100;
const BRANCHES = new Set(['else', 'elsif', 'when']);
const CONTROL_OR_LINE = /\{%-?\s*(?:end)?(?:if|unless|for|case|comment)\b[^%]*%\}|\n/g;
const EMPTY_BLOCK = /\{%-?\s*(if|unless|for|case)\b[^%]*%\}\n*\{%-?\s*end\1\b[^%]*%\}/g;

/** A block may begin or end inside what shows nothing. One that lies wholly inside goes, with the fields that it tests. */
const visibleOf = (text: string): string =>
  withoutHidden(text, (hidden) => withoutWholeBlocks(hidden.match(CONTROL_OR_LINE)?.join('') ?? ''));

function withoutWholeBlocks(tags: string): string {
  const rest = tags.replace(EMPTY_BLOCK, (block) => block.replace(/.+/g, ''));
  return rest === tags ? rest : withoutWholeBlocks(rest);
}

/** A template as a tree. Unlike Liquid's parser, this takes any plugin's tags. */
export const parseTemplate = memoize((source: string): Node[] => {
  const [, tokens] = attempt(() => new Tokenizer(visibleOf(source)).readTopLevelTokens());
  if (!tokens) return [{ name: 'unclosed', text: '', line: 1, branches: [] }];
  const ends = new Set(tokens.flatMap((token) => (TypeGuards.isTagToken(token) ? token.name : [])));
  const root: Node[] = [];
  const open: Node[] = [];
  for (const node of tokens.map(nodeOf)) {
    const { name, text } = node;
    if (name.startsWith('end')) {
      const at = open.findLastIndex((block) => `end${block.name}` === name);
      if (at >= 0) open.length = at;
    } else if (BRANCHES.has(name)) open.at(-1)?.branches.push({ name, text, nodes: [] });
    else {
      if (name !== 'comment') (open.at(-1)?.branches.at(-1)?.nodes ?? root).push(node);
      if (ends.has(`end${name}`)) open.push(Object.assign(node, { branches: [{ name, text, nodes: [] }] }));
    }
  }
  return root;
});

function nodeOf(token: TopLevelToken): Node {
  if (TypeGuards.isHTMLToken(token)) return { name: 'text', text: token.getText(), line: 0, branches: [] };
  const [name, text] = TypeGuards.isTagToken(token) ? [token.name, token.args] : ['output', token.content];
  // Some keyboards leave a backspace in a tag, which Jekyll overlooks.
  return { name, text: text.replaceAll('\b', '').trim(), line: token.getPosition()[0] ?? 1, branches: [] };
}

/** Of two templates with one name, Jekyll keeps the later. */
export const templateFile = (checkout: Checkout, path: string): string | undefined =>
  checkout.first(path, `${path}.liquid`, `${path}.html`);

export const childrenOf = (node: Node): Node[] => node.branches.flatMap(({ nodes }) => nodes);
export const descendantsOf = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(descendantsOf)];

export function wordsTypedIn(nodes: Node[]): string[] {
  const markup = nodes.flatMap(({ name, text }) => (name === 'text' ? text : [])).join(' ');
  const text = wordsIn(nodesOf(markup.replace(/<(script|style)[^]*?<\/\1>/g, '')));
  return text.match(/\p{L}{2,}/gu) ?? [];
}

/** Whether it has more words than the labels of any theme's template. */
export const hasOwnText = (nodes: Node[]): boolean => wordsTypedIn(nodes.flatMap(descendantsOf)).length > MOST_LABELS;

export const takesEveryItem = (loop: Node): boolean =>
  !/\s(?:limit|offset)\b/.test(loop.text) &&
  descendantsOf(loop).every(({ name }) => name !== 'continue' && name !== 'break');

/** The variable of a `for` tag, the expression of its list, and which way it goes. */
export function readLoop(text: string): { name: string; expression: string; isReversed: boolean } {
  const [, name = '', expression = ''] = /^([\w-]+)\s+in\s+(\(.*?\)|\S+)/s.exec(text) ?? [];
  return { name, expression, isReversed: /\sreversed\b/.test(text) };
}

/** The variable of an `assign` tag, and its expression. */
export function readAssign(text: string): { name: string; expression: string } {
  const [name = '', ...expression] = text.split('=');
  return { name: name.trim(), expression: expression.join('=') };
}

/** The file that an include names, and the expression of each of its parameters. */
export function readInclude(text: string): { name: string; parameters: [string, string][] } {
  const pairs = text.matchAll(/([\w-]+)\s*=\s*("(?:[^"\\]|\\.)*"|'[^']*'|\S+)/g);
  return { name: text.split(/\s/)[0] ?? '', parameters: Array.from(pairs, ([, key = '', value = '']) => [key, value]) };
}
