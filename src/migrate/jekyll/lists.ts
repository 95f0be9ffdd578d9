import { posix } from 'node:path';
import { isObject, listAt, valueAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import type { Bibliography } from '../model.ts';
import { type Entry, readDocument } from '../reading/entries.ts';
import { plainAt } from '../reading/html.ts';
import { notePrinted, type Printed } from '../reading/fields.ts';
import { labelOf } from '../reading/records.ts';
import type { Listed } from '../reading/survey.ts';
import { printedBy } from './printing.ts';
import { bibliographiesOf } from './scholar.ts';
import type { JekyllSite } from './site.ts';
import { type Node, parseTemplate, readInclude, readLoop } from './template.ts';
import type { Theme } from './theme.ts';
import { certainText, mayBe, type Scope, UNKNOWN, type Values, valuesOf, withVariable } from './values.ts';

/** What one loop or include of a page shows. */
export interface Lists {
  listed: Map<Entry, Listed>;
  bibliographies: Bibliography[];
}

const HEADING = /^ *(#{1,5}) *(\S.*)\n|<h([1-5])[^>]*>(.*?)<\/h\3>/gm;
/** Words, and no key such as "n.oduya". */
const LABEL = /^(?![a-z]+\.[a-z.]+$).*\p{L}/u;
const MAX_INCLUDES = 8;

/** A condition that skips an item of a loop. */
const isGuard = ({ name, branches: [first] }: Node): boolean =>
  ['if', 'unless'].includes(name) && !!first?.nodes.some((each) => each.name === 'continue');

export function scopeOf({ variables }: JekyllSite, { data }: Entry): Scope {
  const paginator = { posts: listAt(variables, 'posts').filter((post) => valueAt(post, 'hidden') !== true) };
  return {
    variables: new Map(Object.entries({ site: [variables], page: [data], paginator: [paginator], base_path: [''] })),
  };
}

/** Follows a page's data through its loops, conditions and includes, to find the entries and fields that it prints. */
export class ListFinder {
  /** By the outermost loop or include. */
  readonly found = new Map<Node, Lists>();
  readonly printed: Printed = new Map();
  private readonly fields = new Map<object, Set<string>>();
  private headings: string[] = [];
  private isFrame = false;
  private readonly site: JekyllSite;
  private readonly theme: Theme;
  private readonly page: Entry;

  constructor(site: JekyllSite, theme: Theme, page: Entry) {
    this.site = site;
    this.theme = theme;
    this.page = page;
  }

  search(nodes: Node[]): void {
    this.headings = [];
    this.isFrame = nodes.some(({ name, text }) => name === 'text' && /<(?:html|body)\b/.test(text));
    this.walk(nodes, scopeOf(this.site, this.page), []);
  }

  /** `within` holds the loops and includes around the nodes. */
  private walk(nodes: Node[], scope: Scope, within: Node[]): void {
    for (const [at, node] of nodes.entries()) {
      if (isGuard(node)) {
        const rest = this.narrowed(scope, node.text, node.name === 'unless');
        this.branch(node, scope, within);
        if (rest) this.walk(nodes.slice(at + 1), rest, within);
        return;
      }
      const inside = [...within, node];
      const printing: Scope = { ...scope, onRead: (record, field) => this.print(record, inside, field) };
      if (node.name === 'text') this.readHeadings(node.text);
      else if (node.name === 'output') this.output(node, printing, inside, nodes[at - 1]);
      else if (node.name === 'assign') this.assign(node.text, scope);
      else if (node.name === 'for') this.loop(node, scope, inside);
      else if (node.name === 'bibliography')
        this.listsOf(inside).bibliographies.push(...bibliographiesOf(node.text, this.site, scope));
      else if (node.name.startsWith('include')) this.include(node, printing, inside);
      else this.branch(node, scope, within);
    }
  }

  private output({ text }: Node, scope: Scope, within: Node[], previous: Node | undefined): void {
    for (const value of valuesOf(text, scope)) this.print(value, within);
    const texts = this.isFrame ? [] : printedBy(text, previous?.name === 'text' ? previous.text : '', scope);
    for (const [each, printing] of texts) notePrinted(this.printed, each, printing);
  }

  private readHeadings(text: string): void {
    for (const [, hashes, markdown, level, html] of text.matchAll(HEADING)) {
      this.headings.length = (hashes?.length ?? Number(level)) - 1;
      this.headings.push(plainAt([markdown ?? html], '0') ?? '');
    }
  }

  /** A counter or a flag changes as a loop goes round, so its value is never known. */
  private assign(text: string, scope: Scope): void {
    const [, name = '', expression = ''] = /^([\w-]+)\s*=(.*)/s.exec(text) ?? [];
    const isSettled = (value: unknown): boolean =>
      typeof value === 'object' || (typeof value === 'string' && !scope.variables.has(name));
    const values = valuesOf(expression, this.noting(scope));
    scope.variables.set(name, [...new Set(values.map((value) => (isSettled(value) ? value : UNKNOWN)))]);
  }

  private loop(node: Node, scope: Scope, within: Node[]): void {
    const { name, expression } = readLoop(node.text);
    const items = valuesOf(expression, this.noting(scope)).flatMap((list): Values =>
      isObject(list) ? Object.entries(list) : list ? [list].flat() : [],
    );
    if (/\sreversed\b/.test(node.text)) items.reverse();
    const outer = [...this.headings];
    // Groups are taken one at a time, so that each keeps its own heading and members.
    const isOfEntries = items.some((item) => this.site.entries.has(item));
    const rounds = isOfEntries || within.length > 3 ? [items] : items.map((item) => [item]);
    for (const round of rounds) {
      const [label] = round.map((item): unknown => (Array.isArray(item) ? item[0] : (labelOf(item) ?? item)));
      this.headings = !isOfEntries && typeof label === 'string' && LABEL.test(label) ? [...outer, label] : [...outer];
      this.walk(node.branches[0]?.nodes ?? [], withVariable(scope, name, round), within);
    }
    this.headings = outer;
  }

  private include(node: Node, scope: Scope, within: Node[]): void {
    const { name, parameters } = readInclude(node.text);
    const given = parameters.map(([key, expression]) => [key, valuesOf(expression, scope)] as const);
    const texts = Object.fromEntries(parameters.map(([key, expression]) => [key, certainText(expression, scope)]));
    for (const entry of this.theme.listedBy?.(name, texts, this.site) ?? []) this.print(entry, within);
    for (const [, expression = ''] of node.text.matchAll(/\{\{(.*?)\}\}/g)) valuesOf(expression, scope);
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
    const source =
      node.name === 'include'
        ? templateOf(this.site, this.theme, `_includes/${name}`).body
        : this.site.checkout.text(posix.join(posix.dirname(this.page.file), name));
    this.walk(parseTemplate(source), withVariable({ ...scope, onRead: undefined }, 'include', sets), within);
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
      if (taken) this.walk(nodes, name === 'capture' ? { ...taken, isInDoubt: true } : taken, within);
      if (isTest) rest = this.narrowed(rest, test, name === 'unless');
      for (const [variable, values] of taken?.variables ?? [])
        if (nodes.some((each) => each.name === 'assign' && each.text.split(/\s*=/)[0] === variable))
          scope.variables.set(variable, values);
    }
  }

  private narrowed(scope: Scope, test: string, truth: boolean): Scope | undefined {
    if (!mayBe(truth, valuesOf(test, this.noting(scope)))) return undefined;
    const passing = unique(test.match(/(?<![\w.'"])[a-z_][\w-]*/gi) ?? []).reduce((narrow, name) => {
      const values = narrow.variables.get(name) ?? [];
      const passes = (value: unknown): boolean => mayBe(truth, valuesOf(test, withVariable(narrow, name, [value])));
      return values.length > 1 ? withVariable(narrow, name, values.filter(passes)) : narrow;
    }, scope);
    return mayBe(!truth, valuesOf(test, passing)) ? { ...passing, isInDoubt: true } : passing;
  }

  /** A field that is tested or passed on counts as used, though that alone does not put its entry on show. */
  private noting(scope: Scope): Scope {
    return { ...scope, onRead: (record, field) => void this.fieldsOf(record).add(field) };
  }

  private print(record: unknown, within: Node[], field?: string): void {
    const entry = this.site.entries.get(record);
    if (!entry || entry === this.page) return;
    const fields = this.fieldsOf(entry.data);
    for (const name of field ? [field] : Object.keys(entry.data)) fields.add(name);
    const { listed } = this.listsOf(within);
    // A document's own page shows the rest of it.
    const known = entry.addresses.length > 0 ? undefined : fields;
    if (!listed.has(entry)) listed.set(entry, { entry, headings: this.headings.filter(Boolean), fields: known });
  }

  private fieldsOf(record: object): Set<string> {
    const fields = this.fields.get(record) ?? new Set();
    this.fields.set(record, fields);
    return fields;
  }

  private listsOf([outermost]: Node[]): Lists {
    const lists = (outermost && this.found.get(outermost)) ?? { listed: new Map(), bibliographies: [] };
    if (outermost) this.found.set(outermost, lists);
    return lists;
  }
}

/** A layout or an include. The theme says what it shows, where it lies in a gem and not in the checkout. */
export function templateOf({ checkout }: JekyllSite, theme: Theme, path: string): Pick<Entry, 'data' | 'body'> {
  // Of two layouts with one name, Jekyll keeps the later.
  const file = checkout.first(path, `${path}.liquid`, `${path}.html`);
  const standIn = theme.standIns?.get(path.replace(/\.\w+$/, '')) ?? '';
  return (file && readDocument(checkout, file)) || { data: {}, body: file ? checkout.text(file) : standIn };
}
