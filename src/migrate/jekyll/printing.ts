import { type AnyNode, isTag, isText } from 'domhandler';
import { asText } from '../../formats/syntax/data.ts';
import { wordSet } from '../../support/collections.ts';
import type { Entry } from '../reading/entries.ts';
import { asFormatted, SOME_PART, type Printed, type Printing, withPrinted } from '../reading/fields.ts';
import { isHidden } from '../reading/hidden.ts';
import { headingLevel, nodesOf, withoutUnseen, wordsIn } from '../reading/html.ts';
import { headsPeople } from '../reading/vocabulary.ts';
import { childrenOf, descendantsOf, type Node, takesEveryItem } from './template.ts';
import { type Scope, valuesOf, withVariable } from './values.ts';
import { scopeOf, Walker } from './walker.ts';

/** Filters that change how a text looks, and leave all of it on show. */
const RESTYLING = wordSet(`array_to_sentence_string join smartify liquify newline_to_br strip_html strip_newlines
  xml_escape upcase downcase capitalize replace obfuscate encode_email html_encode_email prepend append`);
/** A lab's own filter, which by its name only marks names or addresses in a text. Or one that only takes out a tag. */
const MARKING_FILTER = /\| *(?:auto_?link|linkify|(?:link|bold|highlight)_\w+|remove: *['"]<\/?\w+>['"]) *(?=\||$)/g;
const DATE_FILTER = /\| *date(?:: *(?:['"](.*?)['"]|\S+)|_to_(?:long_)?string\b[^|]*)/;
/** The year, the month and the day, as a format names them. */
const DATE_PARTS = [/%/, /%[-_0^]?[mbBh]/, /%[-_0^]?[dejFDcxv]/];
const TAKES_PART = /\| *(?:remove|replace_first|shift|pop|slice|join)/;
const DISGUISE = /\|\s*(?:obfuscate|\w*encode_email|replace: ?['"]@)/;
const UNSEEN = wordSet('head title script style template noscript textarea');
const EMPHASIS = /<\/?(?:b|strong|i|em)>|\*\*/g;
/** Stands for an output, by its number. The characters are for private use. */
const MARK = /\uE000(\d+)\uE001/g;
/** After the name of a host, or before more, a text is only a part of an address. */
const WHOLE_ADDRESS = /^(?!https?:|#)(?:(\/[\w/-]+\/)|.*)\uE000(\d+)\uE001\/?$/;
const ON_ANOTHER_HOST = /^(https:\/\/[\w./-]+\/)\uE000(\d+)\uE001$/;
/** A user's name, as in "https://github.com/…". */
const ACCOUNT = /^(https?:\/\/[\w.-]+\/[\w./?&=@~-]*)\uE000(\d+)\uE001\/?$/;
/** The script of a button that stands for a link. */
const OPENS_PAGE = /^\s*(?:(?:window\.)?location(?:\.href)? *=|window\.open\() *['"]([^'"]+)/;
const VIDEO_ID = /youtube(?:-nocookie)?\.com\/embed\/\uE000(\d+)\uE001/;
/** As in "Thesis: " and "(advised by ". Without a colon, words that follow another value only join the two. */
const LABEL =
  /(?:^|[\n\uE001])\P{L}*?(\p{L}[\p{L} .-]{1,30}? ?[:：])-?\s*$|(?:^|[\n()])\s*(\p{L}{3,}(?: \p{L}+){0,3}) $/u;

const TEST_OF_KEY = /^\w+\.(?:role|position|category|type) *== *['"]([a-z_-]+)['"]$/;
const HALVED_EMAIL = /= *(\w+\.email) *\| *split: *['"]@['"]$/;
const LONGEST_RANK = 50;

/** Such as a degree in a member's front matter. */
const isPartOf = (owner: Entry, record: Entry): boolean =>
  !!owner.list && owner.addresses.length > 0 && record !== owner && record.file === owner.file;

interface Output {
  entry: Entry;
  texts: string[];
  printing: Printing;
}

/**
 * Finds the texts that a page prints of itself and of the entries that it lists. It takes one entry at a time, and makes
 * an outline of the markup, which then tells where each text would stand.
 */
export class PrintFinder extends Walker {
  private readonly outputs: Output[] = [];
  private markup = '';
  private entries = new Set<Entry>();
  private current = this.page;
  /** How many outputs and other tags the walk has come to. */
  private met = 0;
  /** For each outermost loop, whether each of its entries came to any. */
  private readonly rounds = new Map<Node, Map<Entry, boolean>>();

  search(templates: Node[][], listed: Entry[]): Map<Entry, Printed> {
    // A person's page may list hundreds of papers, which are printed in full elsewhere.
    const others = listed.filter(({ addresses }) => !this.page.list || addresses.length === 0);
    this.entries = new Set([this.page, ...others]);
    const printed = new Map<Entry, Printed>();
    for (const nodes of templates) {
      this.markup = '';
      this.walk(nodes, { ...scopeOf(this.site, this.page), isExact: true }, []);
      for (const [at, place] of nodesOf(this.markup.replace(EMPHASIS, '')).flatMap(marksIn)) {
        const { entry = this.page, texts = [], printing } = this.outputs[at] ?? {};
        const linkText = place.linkText?.replace(MARK, (_, mark: string) => this.outputs[Number(mark)]?.texts[0] ?? '');
        const more = texts.map((text): [string, Printing] => [text, { ...printing, ...place, linkText }]);
        printed.set(entry, withPrinted(printed.get(entry), more));
      }
    }
    return printed;
  }

  /** A condition on an entry's parts, such as its authors, can be told only for one entry at a time. */
  skips(loop: Node, entry: Entry): boolean {
    return this.rounds.get(loop)?.get(entry) === false;
  }

  protected visit(node: Node, scope: Scope, within: Node[]): void {
    if (node.name !== 'text' && node.name !== 'for') this.met++;
    if (node.name === 'text') this.markup += node.text;
    else if (node.name === 'output') this.output(node.text, scope);
    else if (node.name === 'for') this.loop(node, scope, within);
    else if (node.name.startsWith('include')) {
      this.include(node, scope, within);
      this.drawItems(node, scope);
    }
  }

  /** A plug-in's filter stands between a theme's list and the include that draws each item. */
  private drawItems(list: Node, scope: Scope): void {
    const [call, outer] = [this.callOf(list, scope), this.current];
    const component = this.theme.componentOf?.(...call, this.site);
    // An item's include may hold a list in turn.
    if (!component || outer !== this.page) return;
    for (const item of this.theme.listedBy?.(...call, this.site) ?? []) {
      const entry = this.site.entries.get(item);
      if (!entry || entry === outer || !this.entries.has(entry)) continue;
      this.current = entry;
      const given = withVariable(scope, 'include', [component.parametersOf(entry.data)]);
      // Its own loops only look things up, so they are no rounds of the list.
      this.walk(this.nodesIncluded('include', component.name), { ...given, isInDoubt: false }, [{ ...list }]);
    }
    this.current = outer;
  }

  /** An address that is cut in two is shown in a way that robots cannot read. */
  protected override assign(text: string, scope: Scope): void {
    const [, email] = HALVED_EMAIL.exec(text) ?? [];
    if (email) this.output(`${email} | obfuscate`, scope);
    // How much of a date the variable goes on to show cannot be told.
    if (DATE_FILTER.test(text)) this.output(text.replace(/^[^=]*=|\|.*/gs, '') + '| date_to_string', scope);
    super.assign(text, scope);
  }

  /** A template may have words for a key, as in `{% when 'pi' %}Principal Investigator`. */
  protected override enter(test: string, nodes: Node[], scope: Scope): void {
    const [, key] = TEST_OF_KEY.exec(test) ?? [];
    const markup = nodes.every(({ name }) => name === 'text') ? nodes.map(({ text }) => text).join('') : '';
    const words = key && !/<h\d|<a\b|[#:]/.test(markup) ? wordsIn(nodesOf(withoutUnseen(markup))) : '';
    if (key && words.length < LONGEST_RANK && headsPeople(words) && !scope.isInDoubt) this.mark([key], { words });
  }

  private mark(texts: string[], printing: Printing): void {
    this.markup += `\uE000${this.outputs.push({ entry: this.current, texts, printing }) - 1}\uE001`;
  }

  private output(expression: string, scope: Scope): void {
    const [formatting = '', format = '%F'] = DATE_FILTER.exec(expression) ?? [];
    const plain = expression.replace(MARKING_FILTER, '').replace(formatting, '');
    // What is added to a typed folder makes an address.
    const values = valuesOf(plain, { ...scope, neutralFilters: /^['"]\//.test(plain) ? undefined : RESTYLING });
    const texts = values.flat().flatMap((value) => asText(value) ?? []);
    const printing = {
      isJoined: values.some(Array.isArray),
      isPlain: /\|\s*(?:xml_)?escape/.test(expression),
      isDisguised: DISGUISE.test(expression),
      dateParts: formatting ? DATE_PARTS.findLastIndex((part) => part.test(format)) + 1 : undefined,
      isInDoubt: scope.isInDoubt === true || values.length > 1,
    };
    if (texts.length > 0) this.mark(formatting ? texts.map(asFormatted) : texts, printing);
    else if (TAKES_PART.test(plain)) this.mark([SOME_PART], { isInDoubt: true });
  }

  private loop(node: Node, scope: Scope, within: Node[]): void {
    const [name, items] = this.itemsOf(node, scope);
    const outer = this.current;
    const mayChooseOthers =
      !this.page.list &&
      childrenOf(node)
        .flatMap(descendantsOf)
        .some((each) => each.name === 'for');
    const [outermost = node] = within;
    const rounds = this.rounds.get(outermost) ?? new Map<Entry, boolean>();
    this.rounds.set(outermost, rounds);
    for (const item of items) {
      // A list that is kept by keys gives each entry with its key.
      const entry = [item]
        .flat()
        .map((each) => this.site.entries.get(each))
        .find((each) => each && !isPartOf(outer, each));
      if (entry && !this.entries.has(entry) && !mayChooseOthers) continue;
      this.current = entry ?? outer;
      // Whether an entry is on show at all is settled elsewhere.
      const isInDoubt = !entry && (scope.isInDoubt === true || (outer !== this.page && !takesEveryItem(node)));
      const before = this.met;
      this.walk(node.branches[0]?.nodes ?? [], { ...withVariable(scope, name, [item]), isInDoubt }, within);
      if (entry && !rounds.get(entry)) rounds.set(entry, this.met > before);
    }
    this.current = outer;
  }
}

/** The outputs that a visitor would read or follow, by number. */
function marksIn(node: AnyNode): [number, Printing][] {
  if (isText(node))
    return Array.from(node.data.matchAll(MARK), ({ 0: mark, 1: at, index }) => {
      const before = node.data.slice(Math.max(0, index - 100), index);
      const [, withColon, label = withColon] = LABEL.exec(before) ?? [];
      const isWhole = !/^[\w@]/.test(node.data.slice(index + mark.length));
      const [opening, folder] = /\]\((\/[\w/-]+\/)?$/.exec(before) ?? [];
      return [
        Number(at),
        opening && !/!\[[^\]]*\]\(\/\S*$/.test(before.replace(/!\[.*?\)/g, ''))
          ? { isLink: true, folder }
          : { label: isWhole ? label : undefined, isText: true },
      ];
    });
  if (!isTag(node) || UNSEEN.has(node.name) || isHidden(node)) return [];
  const src = node.name === 'img' ? (node.attribs.src?.trim() ?? '') : '';
  const [, ofPicture, source] = WHOLE_ADDRESS.exec(src) ?? ON_ANOTHER_HOST.exec(src) ?? [];
  if (source) return [[Number(source), { isPicture: true, folder: ofPicture }]];
  const [, ofFilm, film] = (/^(?:video|source)$/.test(node.name) && WHOLE_ADDRESS.exec(node.attribs.src ?? '')) || [];
  if (film) return [[Number(film), { isLink: true, folder: ofFilm, linkText: 'Video' }]];
  const [, video] = VIDEO_ID.exec(node.attribs.src ?? '') ?? [];
  if (video) return [[Number(video), { isVideo: true }]];
  const link = (node.name === 'a' ? node.attribs.href : OPENS_PAGE.exec(node.attribs.onclick ?? '')?.[1])?.trim() ?? '';
  const [, folder, at] = WHOLE_ADDRESS.exec(link) ?? [];
  const [, service, account] = ACCOUNT.exec(link) ?? [];
  const isHeading = headingLevel(node) > 0;
  const inside = node.children
    .flatMap(marksIn)
    .map(([mark, place]): [number, Printing] => [
      mark,
      { ...place, isText: isHeading || (place.isText && node.name !== 'a') },
    ]);
  if (account) return [[Number(account), { service }], ...inside];
  return at ? [[Number(at), { isLink: true, folder, linkText: wordsIn(node) }], ...inside] : inside;
}
