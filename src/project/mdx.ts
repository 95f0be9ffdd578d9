import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import { parse } from 'acorn';
import { analyze } from 'periscopic';
import { markdownToMdast, type MdastNode, type MdxJsxAttributeUnion, mdxToJs, mdxToMdast } from 'satteri';
import { parse as parseYaml } from 'yaml';
import { type Diagnostic, diagnose, Refusal } from '../support/diagnostic.ts';
import { didYouMean } from '../support/nearest.ts';
import { messageOf, quote } from '../support/phrases.ts';
import { hasScheme } from '../text/url.ts';

// Finds what would stop a body from rendering, with the parser that Astro uses. It runs none of the body's code.

/** The components that every body may use. Each throws a `Refusal` for props that it cannot show. */
export type Components = Record<string, (props: Record<string, unknown>) => unknown>;

interface Body {
  file: string;
  location: string;
  text: string;
}

type Scope = Pick<ReturnType<typeof analyze>, 'scope' | 'globals'>;

/** Astro defines these in every MDX module. */
const PROVIDED = new Set(['frontmatter', 'file', 'url', 'getHeadings', 'Fragment']);
/** What reads the same as JavaScript and as YAML: a number, a flag, a plain string or a list of them. */
const LITERAL = /^(?:[\s[\],]|\d+\b|true\b|false\b|"[^"\\]*"|'[^'\\]*')+$/;

export function checkBody(body: Body, components: Components): Diagnostic[] {
  const { file, text } = body;
  const report = (line: number | undefined, message: string): Diagnostic =>
    diagnose('invalid-setting', { file, line }, message);
  if (file.endsWith('.md')) {
    return nodesOf(markdownToMdast(text)).flatMap((node) => [
      ...missingFiles(node, body).map((message) => report(lineOf(node), message)),
      ...componentsInMarkdown(node, file, Object.keys(components)),
    ]);
  }
  try {
    const scope = analyze(parse(mdxToJs(text).code, { ecmaVersion: 'latest', sourceType: 'module' }) as never);
    const tree = mdxToMdast(text);
    return nodesOf(tree).flatMap((node) =>
      [
        ...missingFiles(node, body),
        ...misplacedList(node, tree, scope),
        ...undefinedNames(node, scope),
        ...refusedElement(node, scope, components),
      ].map((message) => report(lineOf(node), message)),
    );
  } catch (error) {
    const [, line, message = messageOf(error)] = /^(\d+):\d+: (.*?)(?: \([\w:-]+\))?$/s.exec(messageOf(error)) ?? [];
    return [report(Number(line) || undefined, message)];
  }
}

const lineOf = (node: MdastNode): number | undefined => node.position?.start.line;
const nodesOf = (node: MdastNode): MdastNode[] => [
  node,
  ...('children' in node ? (node.children as MdastNode[]).flatMap(nodesOf) : []),
];

function componentsInMarkdown(node: MdastNode, file: string, names: string[]): Diagnostic[] {
  const name = node.type === 'html' && names.find((each) => new RegExp(`<${each}\\b`).test(node.value));
  const message = `<${name}> works only in MDX. Rename the file to end in ".mdx".`;
  return name ? [diagnose('misplaced-file', { file, line: lineOf(node) }, message)] : [];
}

function missingFiles(node: MdastNode, { location }: Body): string[] {
  const imported =
    node.type === 'mdxjsEsm' ? (node.value.match(/(?<=^import\b[^'"]*['"])\.[^'"?]+\.\w+(?=['"?])/gm) ?? []) : [];
  const image = node.type === 'image' && !/^[/#@~]/.test(node.url) && !hasScheme(node.url) ? [unescape(node.url)] : [];
  // TypeScript is imported under the name that it has once compiled.
  return [...imported.filter((path) => !path.endsWith('.js')), ...image]
    .filter((path) => !existsSync(join(dirname(location), path.replace(/[?#].*/, ''))))
    .map((path) => `There is no ${quote(path)} beside this file.`);
}

function undefinedNames(node: MdastNode, { globals }: Scope): string[] {
  const code = [
    ...(node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression' ? [node.value] : []),
    ...('attributes' in node && Array.isArray(node.attributes) ? node.attributes.map(codeOf) : []),
  ];
  // Only the first name in some code is sure to be read.
  return code
    .flatMap((each) => /^\s*([\p{L}_$][\p{L}\d_$]*)/u.exec(each ?? '')?.[1] ?? [])
    .filter((name) => globals.has(name) && !(name in globalThis) && !PROVIDED.has(name))
    .map((name) => `${name} is not defined. In MDX, braces hold code: write \\{ for a brace.`);
}

/** The rendered text is cut where it stands, so nothing may be around it or in it. */
function misplacedList(node: MdastNode, tree: MdastNode, { scope }: Scope): string[] {
  const isList = (each: MdastNode): boolean => 'name' in each && each.name === 'List';
  if (!isList(node) || scope.has('List') || scope.has('components')) return [];
  const isBare = node.type === 'mdxJsxFlowElement' && node.attributes.length + node.children.length === 0;
  const isFirstAtTop = 'children' in tree && (tree.children as MdastNode[]).find(isList) === node;
  return isBare && isFirstAtTop ? [] : ['Write <List /> once, on a line of its own and outside any other tag.'];
}

function codeOf({ type, value }: MdxJsxAttributeUnion): string | undefined {
  return type === 'mdxJsxExpressionAttribute' ? value : typeof value === 'object' ? value?.value : undefined;
}

function refusedElement(node: MdastNode, { scope }: Scope, components: Components): string[] {
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return [];
  const [name = ''] = /^[A-Z]\w*/.exec(node.name ?? '') ?? [];
  if (!name || PROVIDED.has(name) || scope.has(name)) return [];
  const component = components[name];
  // A body can bring its own with `export const components`.
  if (!component)
    return scope.has('components')
      ? []
      : [`There is no component <${name}>.${didYouMean(name, Object.keys(components))}`];
  if (node.attributes.some((attribute) => !LITERAL.test(codeOf(attribute) ?? '1'))) return [];
  const props = node.attributes.flatMap((each): [string, unknown][] =>
    'name' in each ? [[each.name, codeOf(each) ? parseYaml(codeOf(each) ?? '') : (each.value ?? true)]] : [],
  );
  try {
    component(Object.fromEntries(props));
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [`<${name}>: ${error.message}`];
  }
}
