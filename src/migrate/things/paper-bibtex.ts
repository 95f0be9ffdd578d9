import { splitAward } from '../../formats/fields/awards.ts';
import { isoDate, parseDate, withoutPadding } from '../../formats/fields/dates.ts';
import { findArxiv, findDoi, parseArxiv } from '../../formats/fields/identifiers.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import { typeOfVenue } from '../../formats/fields/venue-types.ts';
import type { DateParts } from '../../formats/record.ts';
import { has, textAt } from '../../formats/syntax/data.ts';
import { plainFromTex } from '../../text/tex/read.ts';
import { escapeTex } from '../../text/tex/write.ts';
import type { Leave } from '../omissions.ts';
import { type Data, inLowerCase } from '../reading/entries.ts';
import { surePrinting } from '../reading/fields.ts';
import { blocksOf, htmlOf, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { typedEntryOf } from './bibliographies.ts';
import { typedValueOf, valueOf } from './bibtex-entries.ts';
import { inlineAt, printedFacts, type Shown } from './item.ts';
import { linksByName } from './paper-links.ts';
import { readReference } from './reference.ts';
import { styledTitle } from './title-styles.ts';

const ENTRY_TYPES: Record<string, [type: string, venueField: string]> = {
  'article-journal': ['article', 'journal'],
  article: ['article', 'journal'],
  'paper-conference': ['inproceedings', 'booktitle'],
  patent: ['patent', 'howpublished'],
};

/** Some type a whole reference as the title, as in "The title, 2021, Rope Letters". */
const BEFORE_IMPRINT = /(?<=.{20}), +(?=(?:19|20)\d\d, )(.*)/;

/** Others add how it was received, as in "The title [Oral]". */
const HONOUR = / [[(](oral|spotlight|best [\w ]*paper[\w -]*)[\])]$/i;

/** As in "KNOTS (Oral, Best Paper Award)" and "KNOTS, Oral". */
const RECEPTION = /(?<=\S)(?: \(|, (?=\w+$))((?:oral|spotlight)\b[^()]*)\)?$/i;

/** As in "[J12] The title", which counts a lab's journal papers. An isotope, as in "[C11]choline", has no space after it. */
const NUMBER = /^(?:\[[JCBWP]\d{1,3}\]|\d{1,3}\)) (?=\p{Lu})/u;

const QUOTED = /^["“]([^"“”]+?),?["”][,.]?$/;

const AWARD = /^[\s,;(]*(?=[^()]{5,70}[\s).!]*$).*\b(?:award|best \w+ paper|best paper|honou?rable mention)\b/i;

const DATE_FIELDS = ['year', 'link.year', 'date', 'pub_year', 'pub_date', 'pubdate', 'publication_date', 'published'];

/** A script may have written it as Python prints a string, whose escapes YAML's single quotes then keep. */
const unescaped = (bibtex: string): string =>
  bibtex.includes(',\\n ') ? bibtex.replace(/\\([n\\])/g, (_, mark: string) => (mark === 'n' ? ' ' : mark)) : bibtex;

/** Names that are cut short, or of which one is a single word and so may be a half. */
const IN_DOUBT = /^$|(?:^| and )[^\s,]+(?: and |$)/;

/** Where it was sent may be kept back until it is accepted. */
const UNDER_REVIEW = /^(?:(?:in|under) (?:review|submission)|submitted)/i;

const ONLY_YEAR = /^\d{4}$/;

/** Such as "Before 2021", which sorts papers and dates none. */
const BOUND = /before|prior|pre-?\d|earlier|older|until|since|after/i;
const exactDateIn = (text = ''): DateParts | undefined => (BOUND.test(text) ? undefined : parseDate(text));

const RECOMMENDED = /^<p\b[^>]*>Recommended citation:(.*)<\/p>/s;

/** The first that matches a thesis's kind, venue or citation. */
const THESES: [RegExp, string][] = [
  [/\bph\.? ?d|doctoral/i, 'phdthesis'],
  [/master|\bm\.?sc?\b/i, 'mastersthesis'],
];

const KIND_HEADING =
  /^(?:(?:international |domestic )?conference(?:s| papers| publications)|book chapters?|books?|thes[ei]s)$/i;

function entryTypeOf(venue: string | undefined, data: Data, heading = ''): [type: string, venueField: string] {
  const kind =
    textAt(data, 'pub_type', 'pubtype', 'venuetype', 'category', 'type') ?? KIND_HEADING.exec(heading)?.[0] ?? '';
  if (venue && /^(?:book)?.?chapters?$/i.test(kind)) return ['incollection', 'booktitle'];
  if (/^(?:\S+ |phd|masters)?(?:thes[ei]s|dissertation|phd$)/i.test(kind)) {
    const words = [kind, venue, textAt(data, 'citation')].join(' ');
    return [THESES.find(([pattern]) => pattern.test(words))?.[1] ?? 'thesis', 'school'];
  }
  // Its venue may be the book that it is a chapter of, or the publisher.
  return ENTRY_TYPES[/^books?$/i.test(kind) ? '' : (typeOfVenue(venue, kind) ?? '')] ?? ['misc', 'howpublished'];
}

const MOST_HIGHLIGHTS = 12;

/** Some labs highlight every paper, for the picture that the template then shows. */
export function selectedIn(list: Shown[], leave: Leave): Shown[] {
  if (/^(?:selected|featured|highlight)/i.test(list[0]?.entry.list ?? '')) return list;
  const flagged = list.filter(({ data }) => /^(?:1|true)$/.test(String(data.highlight ?? data.selected)));
  if (flagged.length <= Math.max(MOST_HIGHLIGHTS, list.length / 2)) return flagged;
  leave({ file: list[0]?.entry.file ?? '' }, 'all-highlighted');
  return [];
}

/** A paper that is kept in a form of the lab's own, as an entry of BibTeX. */
export function bibtexOf(shown: Shown, { key, isSelected }: { key: string; isSelected: boolean }): string {
  const { data, entry, headings, html } = shown;
  const [typed = '', honour] = (plainAt(data, 'title') ?? '').replace(NUMBER, '').replace(QUOTED, '$1').split(HONOUR);
  const [title = '', imprint] = typed.split(BEFORE_IMPRINT);
  // Who wrote a paper, and where and when, is public whether or not a list prints it.
  const blocks = blocksOf(html);
  const opening = blocks[blocks.findIndex((block) => /^authors?:?$/i.test(wordsIn(block))) + 1];
  const [, citation] = blocks.map((block) => RECOMMENDED.exec(htmlOf(block))).find(Boolean) ?? [];
  const all = { citation, ...inLowerCase(entry.data), excerpt: textAt(entry.data, 'excerpt') ?? htmlOf(opening ?? []) };
  const facts = printedFacts(shown);
  const reference = readReference({ ...(imprint && { venue: imprint }), ...all }, title, facts);
  const typedEntry = typedEntryOf(wordsIn(nodesOf(unescaped(textAt(all, 'bibtex', 'bib') ?? html))), title);
  const inBibtex = (field: string): string | undefined => (typedEntry && valueOf(typedEntry, field)) || undefined;
  const namesInBibtex = typedEntry && plainFromTex(typedValueOf(typedEntry, 'author'));
  const links = linksByName(shown);
  const url = links.get('paper') ?? links.get('link');
  const eprint = findArxiv(url ?? '') ?? parseArxiv(textAt(data, 'arxiv', 'arxiv_id', 'eprint'));
  // A preprint's number starts with its year.
  const posted = /^(?:arxiv\W*(?:preprint)?(?:\W*arxiv)?[\d:. v]*)?$/i.test(reference.venue ?? '')
    ? eprint?.match(/^\d\d(?=\d\d\.)/)
    : undefined;
  const date =
    withoutPadding(exactDateIn(textAt(all, ...DATE_FIELDS.flatMap((field) => [field, `${field}.year`])))) ??
    exactDateIn(reference.year ?? entry.label ?? headings.at(-1)) ??
    parseDate(headings.findLast((heading) => ONLY_YEAR.test(heading))) ??
    parseDate(posted?.[0].padStart(4, '20'));
  const isSecret =
    UNDER_REVIEW.test(textAt(all, 'status') ?? '') &&
    has(all, 'venue') &&
    !surePrinting(shown.printed, textAt(all, 'venue'));
  const [place, reception] =
    (reference.venue === title || isSecret ? undefined : reference.venue)?.split(RECEPTION) ?? [];
  const { venue, award = reception } = splitAward(place);
  const [type, venueField] = entryTypeOf(
    venue,
    { type: typedEntry?.type.match(/inproceedings|.*thesis/)?.[0], ...all },
    headings.at(-1),
  );
  const isFile = /\.pdf$/i.test(url ?? '');
  const words = {
    author: (IN_DOUBT.test(reference.authors ?? '') && namesInBibtex) || reference.authors,
    [venueField]: venue,
    volume: reference.volume ?? inBibtex('volume'),
    number: reference.number ?? inBibtex('number'),
    pages: reference.pages ?? inBibtex('pages')?.replace('--', '–'),
    abstract: plainAt(data, 'abstract'),
    award:
      honour ??
      plainAt(data, 'honour') ??
      award ??
      facts
        .find(({ path, text }) => /note|award|news|comment/.test(path) && AWARD.test(text))
        ?.text.replace(/^[\s,;(]+|[\s).!]+$/g, ''),
  };
  const known = [...links].flatMap(([name, link]) =>
    LINK_NAMES.has(name) ? [[name === 'image' ? 'preview' : name, link]] : [],
  );
  const fields = [
    ['title', styledTitle(title, textAt(data, 'line') ?? inlineAt(data, 'title'))],
    ...Object.entries(words).map(([name, text]) => [name, text && escapeTex(text)]),
    ...Object.entries({
      year: date && String(date[0]),
      date: date?.[1] ? isoDate(date) : undefined,
      doi: [
        textAt(all, 'doi'),
        links.get('doi'),
        url,
        links.get('link'),
        imprint,
        textAt(data, 'link.display'),
        inBibtex('doi'),
        reference.doi,
      ]
        .map((text = '') => findDoi(text))
        .find(Boolean),
      eprint,
      selected: isSelected ? 'true' : undefined,
      ...(Object.fromEntries(known) as Record<string, string>),
      [isFile && !links.has('pdf') ? 'pdf' : 'url']: url,
    }).map(([name, text]) => [name, text?.replace(/\{\{.*?\}\}|[{}]/g, '')]),
  ];
  return `@${type}{${key},\n${fields.flatMap(([name, value]) => (value ? `  ${name} = {${value}},\n` : [])).join('')}}\n`;
}
