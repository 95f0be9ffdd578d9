import { posix } from 'node:path';
import { findAll } from 'domutils';
import { noop } from 'es-toolkit/function';
import { shorten } from '../../support/phrases.ts';
import type { Leave } from '../omissions.ts';
import type { Entry } from '../reading/entries.ts';
import { isUnseen } from '../reading/hidden.ts';
import { figure, nodesOf } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import { commonInclude, isFeature, usedBy } from './includes.ts';
import { assignPicked } from './picking.ts';
import { PLAIN_TAGS } from './plain-tags.ts';
import type { JekyllSite, StaticFile } from './site.ts';
import {
  childrenOf,
  descendantsOf,
  hasOwnText,
  type Node,
  parseTemplate,
  readAssign,
  readInclude,
  readLoop,
  takesEveryItem,
} from './template.ts';
import type { Include, Theme } from './theme.ts';
import { certainText, mayBe, type Scope, UNKNOWN, valuesOf, withVariable } from './values.ts';
import { scopeOf } from './walker.ts';

export interface Context {
  site: JekyllSite;
  theme: Theme;
  file: string;
  scope: Scope;
  /** The markup of each loop or include that lists something. */
  lists: Map<Node, string>;
  leave: Leave;
  /** The loops of the lists that cards would not suit. */
  worded?: Set<Node>;
  /** Which loops are spelt out, besides those over texts: those over records, as of a footer's links, or all. */
  unrolls?: 'records' | 'all';
}

/** Only text has a use for the site's files, and it may hold nothing that is in doubt. */
export function proseScopeOf(site: JekyllSite, page: Entry): Scope {
  const scope = withVariable(scopeOf(site, page), 'site', [{ ...site.variables, static_files: site.staticFiles }]);
  return { ...scope, isExact: true };
}

/** Undefined, where the tag's meaning is not plain. */
type Translation = (node: Node, context: Context) => string | undefined;

const inner = (node: Node, context: Context): string => translate(childrenOf(node), context);

const isPrinted = ({ name }: Node): boolean => name === 'text' || name === 'output';

const TAGS = new Map<string, Translation>(
  Object.entries({
    text: ({ text }) => text,
    output({ text }, { scope, file }) {
      const value = certainText(text, scope);
      return value && /\|\s*markdownify/.test(text) && /\.html?$/.test(file) ? toHtml(value) : value;
    },
    if: condition,
    unless: condition,
    for: (node, context) => picturesShownBy(node, context) ?? unrolled(node, context) ?? leftoversOfLoop(node, context),
    include,
    include_relative: include,
    capture(node, context) {
      const text = inner(node, context);
      // A path with a part missing would name other files.
      const hasGap = childrenOf(node).some(
        (each) => each.name === 'output' && certainText(each.text, context.scope) === undefined,
      );
      context.scope.variables.set(node.text, [hasGap && !/\S\s+\S/.test(text) ? UNKNOWN : text]);
      return '';
    },
    assign({ text }, { scope }) {
      const { name, expression } = readAssign(text);
      scope.variables.set(name, valuesOf(expression, scope));
      return '';
    },
  } satisfies Record<string, Translation>),
);

/** A template as the Markdown that it plainly stands for. Any other tag is reported. */
export function translate(nodes: Node[], context: Context): string {
  return nodes
    .map((node) => {
      assignPicked(node, context.scope);
      return (
        inOwnWords(node, context) ??
        asList(node, context) ??
        TAGS.get(node.name)?.(node, context) ??
        PLAIN_TAGS.get(node.name)?.(node.text, () => inner(node, context), context.site) ??
        report(node, context)
      );
    })
    .join('');
}

/** A block that is not followed may have changed them. */
function forgetAssigned(block: Node, { scope }: Context): void {
  for (const { name, text } of childrenOf(block).flatMap(descendantsOf))
    if (name === 'assign') scope.variables.set(readAssign(text).name, [UNKNOWN]);
}

function asList(node: Node, context: Context): string | undefined {
  const { lists, file, leave } = context;
  if (lists.has(node)) forgetAssigned(node, context);
  if (lists.has(node) && hasOwnText([node])) leave({ file: node.file ?? file, line: node.line }, 'text-in-loop');
  return lists.get(node);
}

/** A list as its template words it, if every tag of that is plain. */
function inOwnWords(node: Node, context: Context): string | undefined {
  if (!context.worded?.has(node)) return undefined;
  return ifAllSeen(speltOut([node], context));
}

const ifAllSeen = (text: string | undefined): string | undefined =>
  text?.trim() && findAll(isUnseen, nodesOf(text)).length === 0 ? text : undefined;

/** Undefined, if any tag is in doubt. */
function speltOut(nodes: Node[], context: Context): string | undefined {
  const doubts: unknown[] = [];
  const text = translate(nodes, {
    ...context,
    // A copy, so that an attempt that fails assigns nothing.
    scope: withVariable(context.scope, 'forloop', [UNKNOWN]),
    lists: new Map(),
    worded: undefined,
    leave: (place) => void doubts.push(place),
    unrolls: 'all',
  });
  return doubts.length === 0 ? text : undefined;
}

function report({ name, text, line, file }: Node, context: Context): string {
  const tag = shorten(text.replace(/\s+/g, ' '), 50);
  context.leave(
    { file: file ?? context.file, line },
    'unknown-tag',
    name === 'output' ? `{{ ${tag} }}` : `{% ${name} ${tag} %}`,
  );
  return '';
}

function condition(node: Node, context: Context): string | undefined {
  for (const { name, text, nodes } of node.branches) {
    const values = name === 'else' ? [true] : valuesOf(text, context.scope);
    if (!mayBe(name === 'unless', values)) return translate(nodes, context);
    if (mayBe(name !== 'unless', values)) return leftovers(node, context);
  }
  return '';
}

/** Of a block that cannot be followed, only its lists are kept. It is no loss if it has no words or pictures of its own. */
function leftovers(node: Node, context: Context): string | undefined {
  forgetAssigned(node, context);
  const nodes = descendantsOf(node);
  const hasContent = nodes.some(({ name, text }) =>
    name === 'text'
      ? text.includes('<img') || /\p{L}{3}/u.test(text.replace(/<[^>]*>?|^[^<]*>/g, ''))
      : context.unrolls === 'all' && /^(?:output|include|assign)/.test(name),
  );
  return nodes.map((each) => asList(each, context) ?? '').join('') || (hasContent ? undefined : '');
}

/** A loop that prints from a list that cannot be told is a loss, even with no words of its own. One that lets no item through is none. */
function leftoversOfLoop(loop: Node, context: Context): string | undefined {
  const lists = valuesOf(readLoop(loop.text).expression, context.scope);
  if (!mayBe(true, lists) && loop.branches.length === 1) return '';
  const isUnknown = lists.includes(UNKNOWN);
  const prints = descendantsOf(loop).some(({ name }) => name === 'output' || name === 'include');
  const kept = leftovers(loop, context);
  if (kept === undefined && !context.unrolls && speltOut([loop], context)?.trim() === '') return '';
  return !kept && isUnknown && prints ? undefined : kept;
}

/** A gallery may loop over the site's files. A picture comes only if the loop's conditions surely let it through. */
function picturesShownBy(loop: Node, context: Context): string | undefined {
  const { name, expression } = readLoop(loop.text);
  if (!takesEveryItem(loop)) return undefined;
  const items = new Set(valuesOf(expression, context.scope).flat());
  const isShown = (picture: StaticFile): boolean => {
    const html = inner(loop, { ...context, scope: withVariable(context.scope, name, [picture]), leave: noop });
    return !!html.match(/<img[^>]*/g)?.some((tag) => tag.includes(picture.basename));
  };
  const shown = context.site.pictures.filter((picture) => items.has(picture) && isShown(picture));
  return shown.map(({ path }) => figure(path)).join('') || undefined;
}

/** A loop over the whole of a list of texts, with no tags inside but the theme's includes, says its piece once for each. */
function unrolled(loop: Node, context: Context): string | undefined {
  const { name, expression, isReversed } = readLoop(loop.text);
  const [items, ...others] = valuesOf(expression, context.scope);
  if (others.length > 0 || !Array.isArray(items) || !takesEveryItem(loop)) return undefined;
  const isPlain =
    items.every((item) => item && typeof item === 'string') &&
    childrenOf(loop).every((node) => isPrinted(node) || themeInclude(node, context));
  const isOfRecords = items.every((item) => !context.site.entries.get(item)?.addresses.length);
  if (!isPlain && context.unrolls !== 'all' && !(context.unrolls && isOfRecords)) return undefined;
  const ordered: unknown[] = isReversed ? items.toReversed() : items;
  const { variables } = context.scope;
  const outer = [name, 'forloop'].map((key) => [key, variables.get(key) ?? [UNKNOWN]] as const);
  // What one round assigns, the next one sees, and so does what follows the loop.
  const rounds = ordered.map((item, at) => {
    const forloop = { index: at + 1, index0: at, first: at === 0, last: at === ordered.length - 1 };
    variables.set(name, [item]).set('forloop', [forloop]);
    return inner(loop, context);
  });
  for (const [key, values] of outer) variables.set(key, values);
  return rounds.join('');
}

/** A copy of the theme's include takes the same parameters. */
function themeInclude({ name, text }: Node, { theme }: Context): Include | undefined {
  if (!name.startsWith('include')) return undefined;
  return theme.includes?.get(
    posix.parse(readInclude(text).name).name.replace(/[-_]?\d+$|(?<=^feature|^card)[-_]\w+$/, ''),
  );
}

const NEEDS_SCRIPT = /<(?:script|button|form)\b/;

function include(node: Node, context: Context): string | undefined {
  const { name, parameters } = readInclude(node.text);
  const given = Object.fromEntries(parameters.map(([key, value]) => [key, certainText(value, context.scope)]));
  if (context.unrolls === 'all' && Object.values(given).includes(undefined)) return undefined;
  const known = themeInclude(node, context);
  if (known) return known(usedBy(context.site.checkout.text(`_includes/${name}`), given), context.site);
  // It prints the page's own fields, which come anyway.
  if (parameters.some(([, value]) => value === 'page')) return '';
  const file = posix.join(node.name === 'include' ? '_includes' : posix.dirname(context.file), name);
  const template = context.site.checkout.text(file);
  const nodes = parseTemplate(template);
  const parts = nodes.flatMap(descendantsOf);
  const isText = nodes.length > 0 && parts.every(isPrinted);
  const used = usedBy(template, given);
  // A plain portrait or gallery says more in its own words.
  const common =
    !(isText && (name.startsWith('portrait') || 'image1' in given)) &&
    commonInclude(name, used, valuesOf('page', context.scope)[0]);
  if (common) return common;
  const feature = !isText && isFeature(template, used) ? context.theme.includes?.get('feature') : undefined;
  if (feature) return feature(used, context.site);
  const isGallery =
    file !== context.file &&
    !context.file.startsWith('_includes/') &&
    parts.some((each) => each.name !== 'text' && each.text.includes('site.static_files'));
  const scope = withVariable(context.scope, 'include', [given]);
  if (isText || isGallery) return translate(nodes, { ...context, file, scope });
  // A lab's own card, of which the page gives every word.
  const isCard = parameters.length > 1 && !Object.values(given).includes(undefined) && !NEEDS_SCRIPT.test(template);
  if (!isCard || file === context.file || context.file.startsWith('_includes/')) return undefined;
  // As text, a switch that is off would count as on.
  const values = Object.fromEntries(parameters.map(([key, value]) => [key, valuesOf(value, context.scope)[0]]));
  const text = speltOut(nodes, { ...context, file, scope: withVariable(scope, 'include', [values]) });
  // A condition inside a tag leaves a blank line, which would end the tag in Markdown.
  return ifAllSeen(text)?.replace(/<[a-z][^<>]*>/g, (tag) => tag.replace(/\s+/g, ' '));
}
