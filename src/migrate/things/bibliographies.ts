import { intersection, partition } from 'es-toolkit/array';
import { upperFirst } from 'es-toolkit/string';
import { type Block, BLOCK_OPENING, scanBlock, SETTINGS } from '../../formats/bibtex/scan.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import { groupBy, table, unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { plainFromTex } from '../../text/tex/read.ts';
import { safeUrl } from '../../text/url.ts';
import type { Checkout } from '../checkout.ts';
import { matchesRuby } from '../jekyll/ruby.ts';
import { ANYTHING } from '../jekyll/scholar.ts';
import type { Bibliography, Leave, MenuItem, PaperPage, Papers } from '../model.ts';
import { isDemoAuthor } from '../reading/demo.ts';
import { stemOf } from '../reading/entries.ts';
import { anchor, bareLink, toHtml } from '../reading/html.ts';
import type { Survey } from '../reading/survey.ts';
import { sectionOfPage } from '../reading/vocabulary.ts';
import { linksToPages } from './paper-links.ts';

/** In a link's address, or handed to a variable that is in one or that a loop goes through. */
const LINKED_FIELD =
  /href="\{\{ ?entry\.(?<own>\w+)|assign (?<name>\w+) = entry\.(?<handed>\w+)(?=[^]*?(?:href="\{\{ ?|for \w+ in )\k<name>\b)/g;

/** The operators of jekyll-scholar's queries. */
const OPERATORS = table<(value: string, wanted: string) => boolean>({
  '=': (value, wanted) => value === wanted || matchesRuby(value, `^${wanted}$`),
  '!=': (value, wanted) => value !== wanted,
  '/=': (value, wanted) => value !== wanted,
  '^=': (value, wanted) => matchesRuby(value, `^${wanted}`),
  '~=': matchesRuby,
  '!~': (value, wanted) => !matchesRuby(value, wanted),
  '<': (value, wanted) => parseInt(value) < parseInt(wanted),
  '>': (value, wanted) => parseInt(value) > parseInt(wanted),
  '<=': (value, wanted) => parseInt(value) <= parseInt(wanted),
  '>=': (value, wanted) => parseInt(value) >= parseInt(wanted),
});

function typedValueOf({ fields, key }: Block, name: string): string {
  const terms = fields.find((field) => field.name === name.toLowerCase())?.value ?? (name === 'key' ? [key] : []);
  return terms.map((term) => (typeof term === 'string' ? term : term.name)).join('');
}

const valueOf = (block: Block, name: string): string => typedValueOf(block, name).replace(/[{}]/g, '').trim();

function meets(block: Block, condition: string): boolean {
  const [, name = '', operator = '', wanted = ''] = /^\s*([\w-]*)\s*([!/^~<>]?=|!~|[<>])?(.*)/s.exec(condition) ?? [];
  const test = OPERATORS.get(operator);
  return (
    condition.includes(ANYTHING) ||
    !name ||
    (test ? test(valueOf(block, name), wanted.trim()) : valueOf(block, name) !== '')
  );
}

function isSelected(block: Block, query = '@*'): boolean {
  return Array.from(query.matchAll(/(!?)@([\w*…]*)(?:\[(.*?)\])?/g)).some(
    ([, not, type = '', conditions = '']) =>
      ['', '*', ANYTHING, block.type].includes(type.toLowerCase()) !== Boolean(not) &&
      conditions.split('||').some((all) => all.split(/&&|,/).every((condition) => meets(block, condition))),
  );
}

/** A member's page may list their work from elsewhere. Where the group has a page of papers, that says which are its own. */
export function bibliographiesOfGroup({ shown, views }: Survey, leave: Leave): Bibliography[] {
  const listing = [...views].filter(([, view]) => view.bibliographies.length > 0);
  const hasOwnPage = listing.some(([page]) => sectionOfPage(page) === 'papers');
  const [personal, common] = partition(listing, ([page]) => hasOwnPage && shown.get(page)?.section === 'people');
  const kept = common.flatMap(([, view]) => view.bibliographies);
  for (const { file } of personal.flatMap(([, view]) => view.bibliographies))
    if (!kept.some((each) => each.file === file)) leave({ file }, "Bibliographies that only a member's page lists");
  return kept;
}

const blocksIn = (text: string): Block[] =>
  Array.from(text.matchAll(BLOCK_OPENING), ({ index }) => scanBlock(text, index));
const isEntry = ({ type, key, fault }: Block): boolean => !!key && !fault && !SETTINGS.has(type);

/** Reads the fields of some typed BibTeX, if it is that of a paper with this title. It may have been copied from another. */
export function fieldsOfTyped(bibtex: string, title: string): (name: string) => string | undefined {
  const block = blocksIn(bibtex).find((each) => slugify(valueOf(each, 'title')) === slugify(title));
  return (name) => (block && valueOf(block, name)) || undefined;
}

export function keysIn({ file, query, text }: Bibliography, checkout: Checkout): string[] {
  return blocksIn(text ?? checkout.text(file))
    .filter((block) => isEntry(block) && isSelected(block, query))
    .map(({ key }) => key);
}

/** The BibTeX files that the site lists, as they were typed, but for the entries that no list takes in. */
export function papersInBibtex(lists: Bibliography[], layout: string, checkout: Checkout): Papers {
  const linkFields = unique(
    Array.from(layout.matchAll(LINKED_FIELD), ({ groups = {} }) => groups.own ?? groups.handed),
  );
  const printed = unique(layout.match(/(?<=\bentry\.)\w+/g) ?? []);
  const papers: PaperPage[] = [];
  const sources = Array.from(
    groupBy(lists, ({ file }) => file),
    ([origin, ofFile]) => {
      const text = ofFile.map((list) => list.text ?? '').join('') || checkout.text(origin);
      const queries = unique(ofFile.map(({ query = '@*' }) => query));
      const blocks = blocksIn(text);
      const parents = new Set(blocks.map((block) => valueOf(block, 'crossref')));
      const unlisted = blocks
        .filter((block) => isEntry(block) && !parents.has(block.key))
        .filter(
          (block) => isDemoAuthor(valueOf(block, 'author')) || !queries.some((query) => isSelected(block, query)),
        );
      for (const block of unlisted)
        checkout.leave(
          { file: origin, line: text.slice(0, block.start).split('\n').length },
          isDemoAuthor(valueOf(block, 'author')) ? "The template's demo content" : 'Papers that no list takes in',
          block.key,
        );
      for (const block of blocks)
        papers.push({
          place: { file: origin },
          record: block.key,
          html: remarksOn(block, printed) + otherLinks(block, linkFields),
          addresses: [],
        });
      const annotated = blocks.filter((block) => !unlisted.includes(block) && hasUnseenNote(block, printed));
      for (const { key } of annotated)
        checkout.leave({ file: origin }, `Notes that were not shown, now kept as "${UNSEEN_NOTE}"`, key);
      const rewritten = (block: Block): string =>
        unlisted.includes(block)
          ? ''
          : text.slice(block.start, block.end).replace(/(?<=,\s*)note(?=\s*=)/gi, UNSEEN_NOTE);
      const kept = intersection(blocks, [...unlisted, ...annotated]).reduceRight(
        (rest, block) => rest.slice(0, block.start) + rewritten(block) + rest.slice(block.end),
        text,
      );
      return { origin, path: `${stemOf(origin)}.bib`, text: kept };
    },
  );
  return { sources, papers };
}

/** A field that Offprint does not read. */
const UNSEEN_NOTE = 'private-note';

/** Only a layout that prints an entry field by field tells. It may offer the whole of its BibTeX too. */
function hasUnseenNote(block: Block, printed: string[]): boolean {
  const isOffered = printed.includes('bibtex') && (!printed.includes('bibtex_show') || !!valueOf(block, 'bibtex_show'));
  return printed.includes('title') && !printed.includes('note') && !isOffered && !!valueOf(block, 'note');
}

/** What al-folio prints beside a paper. Under an award's short name, `award` has its text. */
function remarksOn(block: Block, printed: string[]): string {
  const fields = ['additional_info', ...(valueOf(block, 'award_name') ? ['award'] : [])];
  return intersection(fields, printed)
    .map((name) => typedValueOf(block, name))
    .map((text) => toHtml((/^(?!.*http).*[\\{]/s.test(text) ? plainFromTex(text) : text).replace(/^[.,;\s]+/, '')))
    .join('');
}

/** The links that a site made from fields of its own invention, such as `osf` and `erratum`, and those to its pages. */
function otherLinks(block: Block, fields: string[]): string {
  const linksIn = (names: string[]): MenuItem[] =>
    names.map((name) => ({
      label: name.length <= 3 ? name.toUpperCase() : upperFirst(name.replace('html', 'website')),
      link: valueOf(block, name),
    }));
  const invented = fields.filter((name) => !LINK_NAMES.has(name) && !['url', 'doi'].includes(name));
  return [
    ...linksIn(invented).flatMap(({ label, link }) =>
      safeUrl(link) ? anchor(safeUrl(link), label) : link.endsWith('.pdf') ? bareLink(link, label) : [],
    ),
    ...linksToPages(linksIn([...LINK_NAMES.keys(), ...invented])),
  ].join(' · ');
}
