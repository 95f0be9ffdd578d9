import { intersection, partition } from 'es-toolkit/array';
import { upperFirst } from 'es-toolkit/string';
import type { Block } from '../../formats/bibtex/scan.ts';
import { CITED } from '../../formats/bibtex/fields.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { plainFromTex } from '../../text/tex/read.ts';
import { safeUrl } from '../../text/url.ts';
import type { Checkout } from '../checkout.ts';
import { entryFieldsIn } from '../jekyll/scholar.ts';
import type { Bibliography, MenuItem, Papers } from '../model.ts';
import type { Leave, Reason } from '../omissions.ts';
import { isDemoAuthor } from '../reading/demo.ts';
import { type Entry, stemOf } from '../reading/entries.ts';
import { anchor, bareLink } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import type { Site, Survey } from '../reading/survey.ts';
import { ONE_PERSON, sectionOfPage } from '../reading/sections.ts';
import { blocksIn, isEntry, isSelected, typedValueOf, valueOf } from './bibtex-entries.ts';
import { linksToPages } from './paper-links.ts';

/** In a link's or a player's address, or handed to a variable that is in one or that a loop goes through. */
const LINKED_FIELD =
  /(?:href|<iframe[^<>]*\ssrc)="\{\{ ?entry\.(?<own>\w+)|assign (?<name>\w+) = entry\.(?<handed>\w+)(?=[^]*?(?:href="\{\{ ?|for \w+ in )\k<name>\b)/g;

/** A member's page may list their work from elsewhere. Where the group has a page of papers, that says which are its own. */
export function bibliographiesOfGroup({ shown, views }: Survey, leave: Leave): Bibliography[] {
  const listing = [...views].filter(([, view]) => view.bibliographies.length > 0);
  const hasOwnPage = listing.some(([page]) => sectionOfPage(page) === 'papers');
  const isPersonal = (page: Entry): boolean =>
    shown.get(page)?.section === 'people' || ONE_PERSON.test(page.addresses[0] ?? '');
  const [personal, common] = partition(listing, ([page]) => hasOwnPage && isPersonal(page));
  const kept = common.flatMap(([, view]) => view.bibliographies);
  for (const { file } of personal.flatMap(([, view]) => view.bibliographies))
    if (!kept.some((each) => each.file === file)) leave({ file }, 'other-member-paper');
  return kept;
}

/** The entry in some typed BibTeX, if it is that of a paper with this title. It may have been copied from another. */
export const typedEntryOf = (bibtex: string, title: string): Block | undefined =>
  blocksIn(bibtex).find((each) => slugify(valueOf(each, 'title')) === slugify(title));

const isOwnEntry = (block: Block): boolean => !isDemoAuthor(valueOf(block, 'author'));

const titleOf = (block: Block): string => plainFromTex(typedValueOf(block, 'title'));

/** A key that two papers have names neither, so their titles stand in. */
export function keysIn({ file, query, text }: Bibliography, checkout: Checkout): string[] {
  const entries = blocksIn(text ?? checkout.text(file)).filter(isEntry);
  const byKey = groupBy(entries, ({ key }) => key);
  return entries
    .filter((block) => isSelected(block, query))
    .map((block) => (byKey.get(block.key)?.length === 1 ? block.key : titleOf(block)));
}

interface ListedFile {
  file: string;
  text: string;
  blocks: Block[];
  /** Those of all the lists that show it. */
  queries: string[];
}

/** The BibTeX files that the site lists, as they were typed, but for what it did not show of them. */
export function papersInBibtex(lists: Bibliography[], site: Site, checkout: Checkout): Papers {
  const { bibtexLayout: layout = '', addressOfEntry, hidesEntry } = site;
  const linkFields = unique(
    Array.from(layout.matchAll(LINKED_FIELD), ({ groups = {} }) => groups.own ?? groups.handed),
  );
  const printed = entryFieldsIn(layout);
  const isHidden = (block: Block): boolean =>
    !!hidesEntry?.((name) => valueOf(block, name) || (textAt({ type: block.type, key: block.key }, name) ?? ''));
  const files = Array.from(
    groupBy(lists, ({ file }) => file),
    ([file, ofFile]): ListedFile => {
      const text = ofFile.map((list) => list.text ?? '').join('') || checkout.text(file);
      return { file, text, blocks: blocksIn(text), queries: unique(ofFile.map(({ query = '@*' }) => query)) };
    },
  );
  const unplaced = printed.filter(
    (name) => !CITED.has(name) && !LINK_NAMES.has(name) && ![...linkFields, ...FIELDS_PLACED].includes(name),
  );
  for (const { file, blocks } of files)
    for (const name of unplaced.filter((each) => blocks.some((block) => isOwnEntry(block) && valueOf(block, each))))
      checkout.leave({ file }, 'unplaced-field', name);
  return {
    sources: files.map((each) => ({
      origin: each.file,
      path: `${stemOf(each.file)}.bib`,
      text: withoutUnshown(each, printed, isHidden, checkout.leave),
    })),
    papers: files.flatMap(({ file, blocks }) =>
      blocks.map((block) => ({
        place: { file },
        record: block.key,
        title: titleOf(block),
        html: remarksOn(block, printed) + otherLinks(block, linkFields),
        addresses: [addressOfEntry?.(block.key) ?? []].flat(),
      })),
    ),
  };
}

/** Drops the entries that no list takes in, and renames the notes that the layout left out. */
function withoutUnshown(
  { file, text, blocks, queries }: ListedFile,
  printed: string[],
  isHidden: (block: Block) => boolean,
  leave: Leave,
): string {
  const parents = new Set(blocks.map((block) => valueOf(block, 'crossref')));
  const whyLeft = (block: Block): Reason | undefined => {
    if (!isEntry(block) || parents.has(block.key)) return undefined;
    if (!isOwnEntry(block)) return 'demo';
    return !isHidden(block) && queries.some((query) => isSelected(block, query)) ? undefined : 'unlisted-paper';
  };
  const edits = blocks.flatMap((block) => {
    const why = whyLeft(block);
    if (!why && !hasUnseenNote(block, printed)) return [];
    const line = text.slice(0, block.start).split('\n').length;
    leave({ file, line }, why ?? 'unprinted-note', block.key);
    return { ...block, kept: why ? '' : text.slice(block.start, block.end).replace(NOTE, UNSEEN_NOTE) };
  });
  return edits.reduceRight((rest, { start, end, kept }) => rest.slice(0, start) + kept + rest.slice(end), text);
}

const NOTE = /(?<=[\s,}"])note(?=\s*=)/gi;
/** A field that Offprint does not read. */
const UNSEEN_NOTE = 'private-note';

/** Only a layout that prints an entry field by field tells. It may offer the whole of its BibTeX too. */
function hasUnseenNote(block: Block, printed: string[]): boolean {
  const isOffered = printed.includes('bibtex') && (!printed.includes('bibtex_show') || !!valueOf(block, 'bibtex_show'));
  return printed.includes('title') && !printed.includes('note') && !isOffered && !!valueOf(block, 'note');
}

/** Labs add such fields to al-folio's layout. */
const FIELDS_OF_HONOURS = ['highlight', 'highlights', 'nominated', 'honor', 'prize'];
/** With the links and what is cited, the fields that have a place in the new site. */
const FIELDS_PLACED = [
  ...'abbr abstract additional_info annotation award award_name bibtex_show keywords selected'.split(' '),
  ...FIELDS_OF_HONOURS,
];
const HONOUR = /\b(?:award|prize|best|oral|spotlight|nominated|finalist|distinguished)\b/i;

/** What al-folio prints beside a paper. Under an award's short name, `award` has its text. */
function remarksOn(block: Block, printed: string[]): string {
  const honours = FIELDS_OF_HONOURS.filter((name) => HONOUR.test(valueOf(block, name)));
  const fields = ['additional_info', ...(valueOf(block, 'award_name') ? ['award'] : []), ...honours];
  return intersection(fields, printed)
    .map((name) => typedValueOf(block, name))
    .map((text) => toHtml((/^(?!.*http).*[\\{]/s.test(text) ? plainFromTex(text) : text).replace(/^[.,;\s]+/, '')))
    .join('');
}

/** The links that a site made from fields of its own invention, such as `osf` and `erratum`, and those to its pages. */
function otherLinks(block: Block, fields: string[]): string {
  const linksIn = (names: string[]): MenuItem[] =>
    names.map((name) => ({
      label: name.length <= 3 ? name.toUpperCase() : upperFirst(name.replace('html', 'website').replaceAll('_', ' ')),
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
