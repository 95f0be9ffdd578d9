import { posix } from 'node:path';
import { intersection } from 'es-toolkit/array';
import { isObject, listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { fold } from '../../text/fold.ts';
import { type Data, type Entry, readDocument } from '../reading/entries.ts';
import { headsPeople } from '../reading/vocabulary.ts';
import { assignPicked } from './picking.ts';
import type { JekyllSite } from './site.ts';
import {
  childrenOf,
  descendantsOf,
  type Node,
  parseTemplate,
  readAssign,
  readInclude,
  readLoop,
  templateFile,
} from './template.ts';
import type { Parameters, Theme } from './theme.ts';
import { certainText, mayBe, type Scope, UNKNOWN, type Values, valuesOf, withVariable } from './values.ts';

const MAX_INCLUDES = 8;
const AS_CONTENT = /(?<=\s(?:content|col\d)=)\S+/g;

/** A condition that skips an item of a loop, or holds one that does. */
const isGuard = ({ name, branches: [first] }: Node): boolean =>
  ['if', 'unless'].includes(name) && !!first?.nodes.some((each) => each.name === 'continue' || isGuard(each));

/** Inside its loop, a variable stays the item, whatever is assigned to its name. */
const isShadowed = ({ name, text }: Node, within: Node[]): boolean =>
  name === 'assign' && within.some((loop) => loop.name === 'for' && readLoop(loop.text).name === readAssign(text).name);

/** Its label heads them. */
const foldsPeople = (node: Node): boolean =>
  node.name === 'details' && headsPeople(node.text) && descendantsOf(node).some(({ name }) => name === 'for');

/** What is captured may never be shown, unless an include then gets it as its content or a column. */
const isShownAsContent = (node: Node, following: Node[]): boolean =>
  node.name === 'capture' &&
  following.some(({ name, text }) => name === 'include' && text.match(AS_CONTENT)?.includes(node.text));

/** The text of a capture that has only sure outputs in it, as one that makes a list's filter has. */
function capturedBy(node: Node, scope: Scope): unknown {
  const quiet = { variables: scope.variables };
  const parts = childrenOf(node).map(({ name, text }) =>
    name === 'text' ? text : name === 'output' ? certainText(text, quiet) : undefined,
  );
  const outputs = childrenOf(node).filter(({ name }) => name === 'output');
  // A flag, or a text that grows, changes as a loop goes round. Line breaks may be trimmed later.
  const isSteady = outputs.length > 0 && outputs.every(({ text }) => !text.includes(node.text));
  return isSteady && parts.every((part) => part?.includes('\n') === false) ? parts.join('') : UNKNOWN;
}

/** A page may paginate other collections than the posts, or a part of them. */
function paginatorOf(variables: Data, page: Data): Data {
  const lists = (textAt(page, 'pagination.collection')?.replace(/^all$/, 'posts') ?? 'posts').split(/\s*[,;]\s*/);
  const passes = (item: unknown): boolean =>
    Object.entries({ category: 'categories', tag: 'tags' }).every(([one, many]) => {
      const wanted = textAt(page, `pagination.${one}`);
      if (!wanted) return true;
      const terms = [...textsAt(item, one), ...textsAt(item, many)].flatMap((text) => [text, ...text.split(' ')]);
      return terms.map(fold).includes(fold(wanted));
    });
  const items = lists
    .flatMap((list) => listAt(variables, list))
    .filter((item) => valueAt(item, 'hidden') !== true && passes(item));
  return Object.fromEntries(['posts', ...lists].map((name) => [name, items]));
}

export function scopeOf({ variables }: JekyllSite, { data }: Entry): Scope {
  const paginator = paginatorOf(variables, data);
  return {
    variables: new Map(Object.entries({ site: [variables], page: [data], paginator: [paginator], base_path: [''] })),
  };
}

/**
 * Follows a page's data through a template's assignments, conditions and includes. In each method, `within` holds the
 * loops and includes around a node, and then the node itself.
 */
export abstract class Walker {
  protected readonly site: JekyllSite;
  protected readonly theme: Theme;
  protected readonly page: Entry;
  /** A loop meets the same include for each of its items. */
  private readonly includes = new Map<string, Node[]>();

  constructor(site: JekyllSite, theme: Theme, page: Entry) {
    this.site = site;
    this.theme = theme;
    this.page = page;
  }

  /** Meets a text, an output, a loop or any tag that does not steer the walk. */
  protected abstract visit(node: Node, scope: Scope, within: Node[]): void;

  /** Meets a branch, before what is in it. */
  protected enter?(test: string, nodes: Node[], scope: Scope): void;

  /** Meets what an include will show in a box or a column of its own. */
  protected box(capture: Node, scope: Scope, within: Node[]): void {
    this.walk(childrenOf(capture), scope, within);
  }

  protected walk(nodes: Node[], scope: Scope, outer: Node[]): void {
    for (const [at, node] of nodes.entries()) {
      if (isGuard(node)) {
        const rest = this.unskipped(node, scope);
        this.branch(node, scope, outer);
        if (rest) this.walk(nodes.slice(at + 1), rest, outer);
        return;
      }
      if (foldsPeople(node)) this.visit({ ...node, name: 'text', text: `\n##### ${node.text}\n` }, scope, outer);
      if (node.name === 'capture') scope.variables.set(node.text, [capturedBy(node, scope)]);
      if (isShadowed(node, outer)) continue;
      if (node.name === 'assign') this.assign(node.text, scope);
      else if (node.name === 'for' || node.branches.length === 0) this.visit(node, scope, [...outer, node]);
      else if (isShownAsContent(node, nodes.slice(at + 1))) this.box(node, scope, outer);
      else this.branch(node, scope, outer);
      assignPicked(node, scope);
    }
  }

  /** The variable of a loop, and all that it may stand for. */
  protected itemsOf(loop: Node, scope: Scope): [name: string, items: Values] {
    const { name, expression, isReversed } = readLoop(loop.text);
    const items = valuesOf(expression, scope).flatMap((list): Values =>
      isObject(list) ? Object.entries(list) : list ? [list].flat() : [],
    );
    return [name, isReversed ? items.reverse() : items];
  }

  protected include(node: Node, scope: Scope, within: Node[]): void {
    const { name, parameters } = readInclude(node.text);
    const given = parameters.map(([key, expression]) => [key, valuesOf(expression, scope)] as const);
    if (within.filter((each) => each.name !== 'for').length > MAX_INCLUDES || within.indexOf(node) < within.length - 1)
      return;
    if (this.theme.includes?.has(posix.parse(name).name)) return;
    // One set of parameters for each thing that the most varied of them could be.
    const count = Math.max(1, ...given.map(([, values]) => values.length));
    const sets = Array.from({ length: count }, (_, at) =>
      Object.fromEntries(
        given.map(([key, values]) => [
          key,
          values.length === 1 ? values[0] : values.length === count ? values[at] : UNKNOWN,
        ]),
      ),
    );
    this.walk(this.nodesIncluded(node.name, name), withVariable(scope, 'include', sets), within);
  }

  /** The name of an include, and those of its parameters that can be only one text. */
  protected callOf(include: Node, scope: Scope): [name: string, parameters: Parameters] {
    const { name, parameters } = readInclude(include.text);
    return [name, Object.fromEntries(parameters.map(([key, expression]) => [key, certainText(expression, scope)]))];
  }

  protected nodesIncluded(tag: string, name: string): Node[] {
    const source = (): string =>
      tag === 'include'
        ? templateOf(this.site, this.theme, `_includes/${name}`).body
        : this.site.checkout.text(posix.join(posix.dirname(this.page.file), name));
    const nodes = this.includes.get(`${tag} ${name}`) ?? parseTemplate(source());
    this.includes.set(`${tag} ${name}`, nodes);
    return nodes;
  }

  /** A counter or a flag changes as a loop goes round, so its value is never known. */
  protected assign(text: string, scope: Scope): void {
    const [, name = '', expression = ''] = /^([\w-]+)\s*=(.*)/s.exec(text) ?? [];
    const [, list, pushed] = /^\s*([\w-]+)\s*\|\s*push:(.*)/s.exec(expression) ?? [];
    // The list itself grows, so that the loops and conditions around it see that too.
    if (pushed && list === name) {
      for (const each of scope.variables.get(name) ?? [])
        if (Array.isArray(each)) each.push(...valuesOf(pushed, scope));
      return;
    }
    const isSettled = (value: unknown): boolean =>
      typeof value === 'object' || (typeof value === 'string' && !scope.variables.has(name));
    const values = valuesOf(expression, scope).map((value) =>
      Array.isArray(value) ? [...(value as unknown[])] : value,
    );
    scope.variables.set(name, [...new Set(values.map((value) => (isSettled(value) ? value : UNKNOWN)))]);
  }

  /** Each branch is walked with only the entries that could reach it. */
  private branch(node: Node, scope: Scope, within: Node[]): void {
    let rest: Scope | undefined = scope;
    for (const { name, text, nodes } of node.branches) {
      if (!rest) return;
      const test =
        name === 'when'
          ? text
              .split(/,| or /)
              .map((each) => `${node.text} == ${each}`)
              .join(' or ')
          : text;
      const isTest = ['if', 'elsif', 'unless', 'when'].includes(name);
      const taken: Scope | undefined = isTest ? this.narrowed(rest, test, name !== 'unless') : rest;
      if (taken && isTest && name !== 'unless') this.enter?.(test, nodes, taken);
      if (taken) this.walk(nodes, name === 'capture' ? { ...taken, isInDoubt: true } : taken, within);
      if (isTest) rest = this.narrowed(rest, test, name === 'unless');
      for (const [variable, values] of taken?.variables ?? [])
        if (nodes.some((each) => each.name === 'assign' && each.text.split(/\s*=/)[0] === variable))
          scope.variables.set(variable, values);
    }
  }

  /** With only the items that get past a guard. */
  private unskipped(guard: Node, scope: Scope): Scope | undefined {
    const [taken, untaken] = ['if', 'unless'].map((name) => this.narrowed(scope, guard.text, guard.name === name));
    const nodes = guard.branches[0]?.nodes ?? [];
    if (nodes.some(({ name }) => name === 'continue')) return untaken;
    const through = nodes.filter(isGuard).reduce((left, inner) => left && this.unskipped(inner, left), taken);
    if (!through || !untaken) return through ?? untaken;
    const variables = Array.from(scope.variables, ([name, values]): [string, Values] => [
      name,
      intersection(
        values,
        [through, untaken].flatMap((each) => each.variables.get(name) ?? []),
      ),
    ]);
    return { ...scope, variables: new Map(variables), isInDoubt: through.isInDoubt ?? untaken.isInDoubt };
  }

  private narrowed(scope: Scope, test: string, truth: boolean): Scope | undefined {
    const outcomes = valuesOf(test, scope);
    if (!mayBe(truth, outcomes)) return undefined;
    const passing = unique(test.match(/(?<![\w.'"])[a-z_][\w-]*/gi) ?? []).reduce((narrow, name) => {
      const values = narrow.variables.get(name) ?? [];
      const passes = (value: unknown): boolean => mayBe(truth, valuesOf(test, withVariable(narrow, name, [value])));
      return values.length > 1 ? withVariable(narrow, name, values.filter(passes)) : narrow;
    }, scope);
    return mayBe(!truth, outcomes) ? { ...passing, isInDoubt: true } : passing;
  }
}

/** A layout or an include. The theme says what it shows, where it lies in a gem and not in the checkout. */
export function templateOf({ checkout }: JekyllSite, theme: Theme, path: string): Pick<Entry, 'data' | 'body'> {
  const file = templateFile(checkout, path);
  const standIn = theme.standIns?.get(path.replace(/\.\w+$/, '')) ?? '';
  return (file && readDocument(checkout, file)) || { data: {}, body: file ? checkout.text(file) : standIn };
}

/** A layout, and those around it. */
export function layoutsOf(site: JekyllSite, theme: Theme, name: string | undefined, seen: string[] = []): Node[][] {
  if (!name || seen.includes(name)) return [];
  const { data, body } = templateOf(site, theme, `_layouts/${name}`);
  return [parseTemplate(body), ...layoutsOf(site, theme, textAt(data, 'layout'), [...seen, name])];
}
