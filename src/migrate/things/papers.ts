import { isSubset, partition } from 'es-toolkit/array';
import { negate } from 'es-toolkit/function';
import { escape } from 'es-toolkit/string';
import { stringify } from 'yaml';
import { has, textAt, textsAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import type { Checkout } from '../checkout.ts';
import type { PaperPage, Papers } from '../model.ts';
import { type Data, type Entry, inLowerCase, stemOf } from '../reading/entries.ts';
import { nodesOf, rowOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { isPublished } from '../reading/sections.ts';
import { typedEntryOf } from './bibliographies.ts';
import { valueOf } from './bibtex-entries.ts';
import { bundleMaker, isOfOwnMaking } from './bundles.ts';
import { bylineAt } from './bylines.ts';
import { htmlAt, paperPageOf, printedFacts, type Shown } from './item.ts';
import { withOtherFields } from './other-fields.ts';
import { bibtexOf, selectedIn } from './paper-bibtex.ts';
import { withoutNamedLinks } from './paper-links.ts';
import { placeInDescription } from './reference.ts';
import { splitReference } from './typed-reference.ts';

/** Papers that are kept as data. What Offprint can read stays as it is, and the rest becomes BibTeX. */
export function papersOf(listed: Shown[], checkout: Checkout): Papers {
  const [titled, untitled] = partition(listed.filter(negate(isHeading)).map(withTitle), ({ data }) =>
    textAt(data, 'title'),
  );
  const shown = withoutRepeats(withoutTeasers(titled, checkout));
  for (const { entry } of untitled) checkout.leave(entry, 'untitled-paper', textAt(entry.data, 'id'));
  const keys = keysOf(shown);
  const asBundle = bundleMaker(shown, checkout);
  const parts = Array.from(groupBy(shown, ({ entry }) => entry.list ?? entry.file).values(), (same) => {
    const file = same[0]?.entry.file ?? '';
    if (file.startsWith('content/') && same[0]?.entry.list && !same.every((each) => isOfOwnMaking(each, checkout)))
      return same.map(asBundle);
    return [file === '_data/citations.yaml' ? citations(same) : asBibtex(same, keys, checkout)];
  }).flat();
  return { sources: parts.flatMap(({ sources }) => sources), papers: parts.flatMap(({ papers }) => papers) };
}

/** A record that only names the list or a part of it, such as "Journal papers". */
const isHeading = ({ entry }: Shown): boolean =>
  (/(?:groups|categories|types|sections)$/.test(entry.list ?? '') && !isDescribed({ entry })) ||
  (entry.file.startsWith('_data/') &&
    !!entry.id &&
    isSubset(['title', 'subtitle', 'description'], Object.keys(entry.data)));

const isDescribed = ({ entry: { data } }: Pick<Shown, 'entry'>): boolean =>
  isPublished(data) || has(inLowerCase(data), 'authors', 'author', 'year', 'date', 'doi');

/** A field for co-authors may leave out the site's owner. It names everyone only if the owner is on every paper. */
export function takeCoauthorsForAuthors(papers: Shown[], owner = ''): void {
  const signed = papers
    .map(({ entry }) => entry.data)
    .filter((data) => has(data, 'coauthors') && !has(data, 'authors', 'author'));
  if (signed.every((data) => textsAt(data, 'coauthors').includes(owner)))
    for (const data of signed) data.authors = data.coauthors;
}

/** A lab may head each paper by its venue, as in "KNOTS [2024]", and have its title below. */
function titleInExcerpt(data: Data): string | undefined {
  const [title, venue] = ['title', 'venue'].map((field) => slugify(textAt(data, field)?.replace(/\d{4}/, '') ?? ''));
  return title && title === venue && /\d{4}/.test(textAt(data, 'title') ?? '')
    ? textAt(data, 'excerpt')?.match(/^[^.]{15,250}(?=\.?$)/)?.[0]
    : undefined;
}

/** A template may pass on only a paper's id, for another to look up. A list may have its own word for a title. */
function withTitle(paper: Shown): Shown {
  const other = ['paper', 'paper_title', 'name']
    .map((field) => textAt(paper.data, field))
    .find((text) => text?.includes(' '));
  const title = titleInExcerpt(paper.entry.data) ?? paper.data.title ?? paper.entry.data.title ?? other;
  return title ? { ...paper, data: { ...paper.data, title } } : asReference(paper);
}

/** Where no field has a usual name, what was printed may still read as a reference. */
function asReference(paper: Shown): Shown {
  const lines = printedFacts(paper).map(({ text }) => escape(text));
  const data = splitReference(lines.join('<br>'));
  return data ? { ...paper, data, printed: undefined, entry: { ...paper.entry, data } } : paper;
}

/** Beside a real list of papers, one with no names, venues or dates only advertises them. */
function withoutTeasers(papers: Shown[], { leave }: Checkout): Shown[] {
  const real = new Set(
    papers.filter((paper) => isDescribed(paper) || has(paper.entry.data, 'id')).map(({ entry }) => entry.list),
  );
  const [kept, teasers] = partition(
    papers,
    ({ entry }) => real.size === 0 || real.has(entry.list) || !/highlight|featured|selected/i.test(entry.list ?? ''),
  );
  for (const { entry, data } of teasers) leave(entry, 'teaser', plainAt(data, 'title'));
  return kept;
}

/** A list of highlights may repeat papers without their authors, and then nothing could merge them. */
function withoutRepeats(papers: Shown[]): Shown[] {
  const titleOf = ({ data }: Shown): string => slugify(plainAt(data, 'title') ?? '');
  const isFull = ({ entry }: Shown): boolean => has(entry.data, 'authors', 'author', 'citation');
  const full = groupBy(papers.filter(isFull), titleOf);
  return papers.filter(
    (paper) => isFull(paper) || !full.get(titleOf(paper))?.some(({ entry }) => entry.list !== paper.entry.list),
  );
}

function citations(papers: Shown[]): Papers {
  const parts = papers.map((paper) => {
    const [buttons, named] = withoutNamedLinks(paper.entry.data.buttons);
    const html = htmlAt(paper.data, 'description') + rowOf(named);
    return { record: { ...paper.entry.data, buttons }, page: paperPageOf(paper, textAt(paper.data, 'id') ?? '', html) };
  });
  const text = stringify(parts.map(({ record }) => record));
  return {
    sources: [{ origin: '_data/citations.yaml', path: 'citations.yaml', text }],
    papers: parts.map(({ page }) => page),
  };
}

/** A paper's text finds it by its key, so no two lists may give the same. */
function keysOf(papers: Shown[]): Map<Shown, string> {
  const stemOfKey = ({ data }: Shown): string =>
    slugify(plainAt(data, 'title') ?? '')
      .split('-', 4)
      .join('-');
  return new Map(
    [...groupBy(papers, stemOfKey)].flatMap(([stem, same]) =>
      same.map((paper, at) => [paper, at > 0 ? `${stem}-${at + 1}` : stem] as const),
    ),
  );
}

function asBibtex(shown: Shown[], keys: Map<Shown, string>, { leave }: Checkout): Papers {
  const keyOf = (paper: Shown): string => keys.get(paper) ?? '';
  const selected = selectedIn(shown, leave);
  const records = shown.map((each) => bibtexOf(each, { key: keyOf(each), isSelected: selected.includes(each) }));
  const { file = '', list } = shown[0]?.entry ?? {};
  return {
    sources: [
      {
        origin: file,
        path: `${slugify(list ?? stemOf(file))}.bib`,
        text: records.join('\n'),
      },
    ],
    papers: shown.map((each, at) =>
      paperPageOf(each, keyOf(each), withOtherFields(each, textOf(each), records[at], leave)),
    ),
  };
}

/** academicpages' generator ends each paper's text with it. It is of use only where a paper has no link of its own. */
const SEE_SCHOLAR = /<p>Use (<a\b[^>]*>Google Scholar<\/a>) for full citation<\/p>/;

function textOf({ data, html, entry }: Shown): string {
  const description = placeInDescription(entry.data) ? [] : ['description'];
  const excerpt = bylineAt(data, 'excerpt') ? [] : ['excerpt'];
  const own = withoutOwnBibtex(html.replace(SEE_SCHOLAR, ''), plainAt(data, 'title') ?? '');
  const search = textAt(data, 'paperurl') ? [] : (SEE_SCHOLAR.exec(html)?.slice(1) ?? []);
  return (own.trim() || htmlAt(data, ...description, ...excerpt)) + rowOf(search);
}

/** The new page has the paper's BibTeX already. */
const withoutOwnBibtex = (html: string, title: string): string =>
  html.replace(/(?:<(?:p|h\d)>(?:<\w+>)?BibTeX:?(?:<\/\w+>:?)+\s*)?<(details|pre)\b.*?<\/\1>/gis, (block) => {
    const words = wordsIn(nodesOf(block));
    const entry = /^.{0,20}@\w+ ?\{.*\}$/.test(words) && typedEntryOf(words, title);
    return entry && valueOf(entry, 'title') ? '' : block;
  });

/** The papers that a heading singles out from the rest. */
export function highlightsAmong(papers: Shown[]): Entry[] {
  const some = papers.filter(({ headings }) =>
    /^(?:highlight(?:s|ed)|featured|selected)(?: (?:papers|publications))?$/i.test(headings.at(-1) ?? ''),
  );
  return some.length > papers.length / 2 ? [] : some.map(({ entry }) => entry);
}

export const titleOfPaper = ({ data }: Entry): string | undefined => plainAt(data, 'title');

/** Names a listed paper by its record, since a journal's paper may have the title of a conference's. */
export function paperNamer(papers: PaperPage[]): typeof titleOfPaper {
  const records = new Map(papers.map(({ place, record }) => [place, record]));
  return (entry) => records.get(entry) || titleOfPaper(entry);
}
