import { difference, intersection } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import { isObject } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import type { Bibliography } from '../model.ts';
import { WHOLE_BODY } from '../reading/cards.ts';
import { asData, type Entry, stemOf } from '../reading/entries.ts';
import { withoutHidden } from '../reading/hidden.ts';
import { plainAt } from '../reading/markdown.ts';
import { labelOf } from '../reading/records.ts';
import { namesAlumni, namesSomePeople } from '../reading/vocabulary.ts';
import type { Listed } from '../reading/survey.ts';
import { bibliographiesOf } from './scholar.ts';
import { childrenOf, descendantsOf, type Node, readInclude, readLoop } from './template.ts';
import { type Scope, type Values, valuesOf, withVariable } from './values.ts';
import { scopeOf, templateOf, Walker } from './walker.ts';

/** What one loop or include of a page shows. */
export interface Lists {
  listed: Map<Entry, Listed>;
  bibliographies: Bibliography[];
}

const HEADING = /^ *(?!#(?![A-Z][\w ]*$)[^#\s])(#{1,5}) *(\S.*)\n|<h([1-5])[^>]*>([^]{0,500}?)<\/h\3>/gm;
/** A style sheet spreads these among the items of one loop, so the last says nothing of them all. */
const STACKED_HEADINGS = /<h([1-5])[^>]*>[^<]*<\/h\1>(?:\s*<h\1[^>]*>[^<]*<\/h\1>){2,}/g;
/** Right above a list, it is the lowest of headings. */
const BOLD_LINE = /(?<=\n)\*\*(?!We )([^*\n]{3,80})(?<![.!])\*\*(?: [-–—(][^*\n]{1,40})?(?=\s*$)/;
const OPEN_HEADING = /(?<=^|\n) *#{1,5} *$|<h[1-5][^>]*>[^<]*$/;
/** As a word, and no part of a path or a key. */
const STATUS = /(?<![\w/.-])(?:alumni|collaborators)(?![\w/."'-])/i;
const ICON = /^icon\.\w+ /;
const PUSH = /\|\s*push:/;
const BODY = /^([\w.]+)\.content\s*(?:\||$)/;
const COPY = /^([\w-]+)\s*=\s*((\w+)\.(title|name|headline|content|image)\s*(?:\|.*)?)$/s;
/** Filters that leave only a part of a text. */
const CUT = /\|\s*(?:truncate|split|slice|first|size|number_of_words|reading_time)/;
/** Words, and no key such as "n.oduya". */
const LABEL = /^(?![a-z]+\.[a-z.]+$).*\p{L}/u;

/** What a block holds, but for the blocks of some names. */
const nodesOutside = (block: Node, names: string[]): Node[] =>
  childrenOf(block).flatMap((node) => (names.includes(node.name) ? [] : [node, ...nodesOutside(node, names)]));

/** Whether a loop prints its variable, hands it on, or has a heading outside its inner loops. */
function hasHeading(loop: Node, variable: string): boolean {
  const showsKey = ({ name, text }: Node): boolean =>
    ['output', 'include'].includes(name) && text.split(/[^\w.-]/).includes(variable);
  const isHeading = ({ name, text }: Node): boolean =>
    name === 'output' || (name === 'text' && /<h[1-6]|^ *#/m.test(text));
  return nodesOutside(loop, ['capture']).some(showsKey) || nodesOutside(loop, ['for', 'capture']).some(isHeading);
}

/** A loop that has a heading for alumni or collaborators itself is not all of alumni. */
function tellsStatus(loop: Node, items: Values): boolean {
  const words = descendantsOf(loop).map(({ text }) => text.replace(/<[^>]*>?|^[^<]*>/g, ''));
  return [...words, ...items].some((text) => typeof text === 'string' && STATUS.test(text));
}

/** Each branch meets all of its items before the next does, where the old site went through them one by one. */
function keepOrder(lists: Lists | undefined, items: Values, known: number): void {
  const added = [...(lists?.listed.values() ?? [])].slice(known);
  const isOneList = added.every(
    ({ entry, headings }) => items.includes(entry.data) && isEqual(headings, added[0]?.headings),
  );
  for (const each of isOneList ? sortBy(added, ({ entry }) => items.indexOf(entry.data)) : []) {
    lists?.listed.delete(each.entry);
    lists?.listed.set(each.entry, each);
  }
}

/** Finds the entries that a page lists, and the fields that it uses of them. */
export class ListFinder extends Walker {
  /** By the outermost loop or include. */
  readonly found = new Map<Node, Lists>();
  /** Those that the page reads, of each record. */
  readonly fields = new Map<object, Set<string>>();
  /** The variables that were given `owner.field`, each with the records that the owner then stood for. */
  private readonly copies = new Map<string, { owner: string; field?: string; records: Values }>();
  private headings: string[] = [];
  /** The start of a heading whose words come after an icon, or from a branch. */
  private opening = '';
  /** How many headings no other replaces. A loop under that of the alumni divides them, however large its own are. */
  private floor = 0;

  search(nodes: Node[]): void {
    this.headings = [];
    // A field that is tested or passed on counts as used, though that alone does not put its entry on show.
    const onRead = (record: object, field: string): void => void this.fieldsOf(record).add(field);
    this.walk(nodes, { ...scopeOf(this.site, this.page), onRead }, []);
  }

  protected visit(node: Node, scope: Scope, within: Node[]): void {
    const printing: Scope = { ...scope, onRead: (record, field) => this.print(record, within, field) };
    const opening = this.opening;
    // Two texts of one heading may be those of two branches.
    const isSure = node.name === 'text' && !(/>\s*\S/.test(opening) && /^\s*[^\s<]/.test(node.text));
    if (!ICON.test(node.text)) this.opening = isSure ? (OPEN_HEADING.exec(opening + node.text)?.[0] ?? '') : '';
    if (node.name === 'text') this.readHeadings((isSure ? opening : '') + node.text);
    else if (node.name === 'output') this.output(node.text, printing, within);
    else if (node.name === 'for') this.loop(node, scope, within);
    else if (node.name === 'bibliography')
      this.listsOf(within).bibliographies.push(...bibliographiesOf(node.text, this.site, scope));
    else if (node.name.startsWith('include')) {
      this.readParameters(node, printing, within);
      this.include(node, scope, within);
    }
  }

  /** A heading with a list in its column heads nothing outside it. */
  protected override box(capture: Node, scope: Scope, within: Node[]): void {
    const [outer, count] = [[...this.headings], this.found.size];
    super.box(capture, scope, within);
    if (capture.text.startsWith('col') && this.found.size > count) this.headings = outer;
  }

  protected override assign(text: string, scope: Scope): void {
    const [, name = '', expression = '', owner, field] = COPY.exec(text) ?? [];
    if (owner && !CUT.test(expression)) this.copies.set(name, { owner, field, records: valuesOf(owner, scope) });
    else this.copies.delete(text.split(/\s*=/)[0] ?? '');
    super.assign(text, scope);
  }

  /** A variable may stand for a field, of those entries that could reach both its assignment and its output. */
  private printCopy(variable: string, scope: Scope, within: Node[]): void {
    const { owner = '', field, records = [] } = this.copies.get(variable) ?? {};
    for (const record of intersection(records, scope.variables.get(owner) ?? [])) this.print(record, within, field);
  }

  private output(expression: string, scope: Scope, within: Node[]): void {
    this.printCopy(expression.split(/\s*\|/)[0] ?? '', scope, within);
    for (const value of valuesOf(expression, scope)) this.print(value, within);
    this.printBody(expression, scope, within);
  }

  private printBody(expression: string, scope: Scope, within: Node[]): void {
    const owner = !CUT.test(expression) && BODY.exec(expression)?.[1];
    for (const record of owner ? valuesOf(owner, scope) : []) this.print(record, within, WHOLE_BODY);
  }

  private readHeadings(text: string): void {
    const marked = text
      .replace(STACKED_HEADINGS, '<h$1></h$1>')
      .replace(BOLD_LINE, (_, words: string) => (namesSomePeople(words) ? `##### ${words}` : '<h5></h5>'));
    for (const [, hashes, markdown, level, html] of marked.matchAll(HEADING)) {
      this.headings.length = Math.max(this.floor, (hashes?.length ?? Number(level)) - 1);
      this.headings.push(plainAt([markdown ?? html], '0') ?? '');
    }
  }

  private loop(node: Node, scope: Scope, within: Node[]): void {
    const [name, items] = this.itemsOf(node, scope);
    this.readKeys(node, scope);
    const outer = [...this.headings];
    // Groups are taken one at a time, so that each keeps its own heading and members.
    const namesLists = descendantsOf(node).some(({ text }) => text.includes(`site.data[${name}.`));
    const isOfEntries = !namesLists && items.some((item) => this.site.entries.has(item));
    // So are the items of a loop that names a file for each, or that sorts them into lists.
    const isOneByOne = descendantsOf(node).some(
      ({ name, text }) => name === 'bibliography' || (name === 'assign' && PUSH.test(text)),
    );
    const rounds = (isOfEntries && !isOneByOne) || within.length > 3 ? [items] : items.map((item) => [item]);
    // A key that only puts the items in order heads nothing.
    const isOnlyKey = items.every((item) => typeof item === 'string') && !hasHeading(node, name);
    const isHeading = (label: string): boolean => LABEL.test(label) && (!isOnlyKey || namesAlumni(label));
    const { floor } = this;
    this.floor = tellsStatus(node, items) ? floor : outer.findLastIndex(namesAlumni) + 1;
    for (const round of rounds) {
      const [label] = round.map((item): unknown => (Array.isArray(item) ? item[0] : (labelOf(item) ?? item)));
      this.headings = !isOfEntries && typeof label === 'string' && isHeading(label) ? [...outer, label] : [...outer];
      const known = this.found.get(within[0] ?? node)?.listed.size ?? 0;
      this.walk(node.branches[0]?.nodes ?? [], withVariable(scope, name, round), within);
      keepOrder(this.found.get(within[0] ?? node), round, known);
    }
    this.headings = outer;
    this.floor = floor;
  }

  /** A loop reads every key of an object, such as a member's links, but those that a condition in it names. */
  private readKeys(loop: Node, scope: Scope): void {
    const tests = descendantsOf(loop).flatMap(({ name, branches }) => (name === 'for' ? [] : branches));
    const named = tests.flatMap(({ text }) => text.match(/(?<=['"])[\w-]+(?=['"])/g) ?? []);
    for (const list of valuesOf(readLoop(loop.text).expression, scope).filter(isObject))
      if (!this.site.entries.has(list))
        for (const key of difference(Object.keys(list), named)) this.fieldsOf(list).add(key);
  }

  private readParameters(include: Node, scope: Scope, within: Node[]): void {
    const { name, parameters } = readInclude(include.text);
    // Working out a parameter also counts its field as printed.
    const call = this.callOf(include, scope);
    const component = this.theme.componentOf?.(...call, this.site);
    for (const item of (this.theme.listedBy?.(...call, this.site) ?? []).map(asData))
      for (const field of component?.fieldsOf(item) ?? [undefined]) this.print(item, within, field);
    for (const [, expression] of parameters)
      if (BODY.test(expression) && !CUT.test(templateOf(this.site, this.theme, `_includes/${name}`).body))
        this.printBody(expression, scope, within);
    // An include that is given a paper's id looks the rest of it up.
    const owner = /^(\w+)\.id$/.exec(new Map(parameters).get('lookup') ?? '')?.[1];
    const template = owner ? withoutHidden(templateOf(this.site, this.theme, `_includes/${name}`).body) : '';
    for (const field of template.match(/(?<=\bcitation\.)\w+/g) ?? []) this.output(`${owner}.${field}`, scope, within);
    // The theme's own includes are not walked, and show what they are given.
    if (this.theme.includes?.has(stemOf(name)))
      for (const value of parameters.flatMap(([, expression]) => valuesOf(expression, scope)))
        this.print(value, within);
    for (const [, expression = ''] of include.text.matchAll(/\{\{(.*?)\}\}/g)) valuesOf(expression, scope);
  }

  private print(record: unknown, within: Node[], field?: string): void {
    const entry = this.site.entries.get(record);
    // It may be a part of an entry, such as its links.
    if (field && isObject(record)) this.fieldsOf(record).add(field);
    if (!entry) return;
    const fields = this.fieldsOf(entry.data);
    for (const name of field ? [field] : [...Object.keys(entry.data), 'url']) fields.add(name);
    if (entry === this.page) return;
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
