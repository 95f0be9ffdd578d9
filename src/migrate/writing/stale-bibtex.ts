import { difference, intersection, isSubset, partition } from 'es-toolkit/array';
import type { Work } from '../../catalog/model.ts';
import { isoDate } from '../../formats/fields/dates.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import { PREPRINT } from '../../formats/fields/preprints.ts';
import { typeOfVenue } from '../../formats/fields/venue-types.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { sortBy } from '../../support/collections.ts';
import { shorten } from '../../support/phrases.ts';
import { wordsOf } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';
import type { PaperPage } from '../model.ts';
import type { Leave } from '../omissions.ts';

// HugoBlox showed a paper's index.md, and only offered the cite.bib beside it. Offprint trusts the BibTeX more.

/** A shorter one may be a spelling, as "multimodal" is of "multi-modal". */
const RUN_TOGETHER = /\p{L}{12}/u;

const lettersOf = (text: string): string => wordsOf(text).join('');
const pagesOf = ({ records }: Work): SourceRecord[] =>
  records.filter(({ source }) => source.file.endsWith('/index.md'));

/** A folder that was copied from another paper's may still have its BibTeX, which no list showed. */
export function strayBibtexIn(works: Work[]): string[] {
  const pages = new Set(works.flatMap(pagesOf).map(({ source }) => source.file));
  const isBesidePage = ({ source }: SourceRecord): boolean =>
    source.file.endsWith('/cite.bib') && pages.has(source.file.replace(/cite\.bib$/, 'index.md'));
  return works.flatMap(({ records }) => (records.every(isBesidePage) ? records.map(({ source }) => source.file) : []));
}

/** The title that a paper's page showed, where the BibTeX beside it still has an earlier one. */
export function titleShown(work: Work): string | undefined {
  const titles = pagesOf(work).map(({ facts }) => toPlain(facts.title ?? []));
  // BibTeX that was copied from a PDF may have lost its spaces.
  const agrees = (title: string): boolean =>
    lettersOf(title) === lettersOf(work.title) &&
    !RUN_TOGETHER.test(difference(wordsOf(work.title), wordsOf(title)).join(' '));
  return titles.some(agrees) ? undefined : titles[0];
}

/** Where a paper's page said that it appeared, if the BibTeX beside it is still the preprint's. */
export function placeShown(work: Work): Record<string, string | undefined> {
  const { facts } = work;
  const { venue, date } = pagesOf(work)[0]?.facts ?? {};
  const type = typeOfVenue(venue);
  const isStale = facts.type === PREPRINT && venue !== facts.venue && type && type !== PREPRINT;
  return isStale ? { type, venue, date: date && isoDate(date) } : {};
}

/** Either may be the right one, so the record's stands and the maintainer is told. */
function yearShown(work: Work): number | undefined {
  const years = pagesOf(work).flatMap(({ facts }) => facts.date?.[0] ?? []);
  return years.includes(work.facts.date?.[0] ?? 0) ? undefined : years[0];
}

/** The page's, where the BibTeX has a meeting for its journal, or the other way round. */
function venueShown(work: Work): string | undefined {
  const { venue } = pagesOf(work)[0]?.facts ?? {};
  const [journals, others] = partition([venue, work.facts.venue], (name = '') => /journal|transactions/i.test(name));
  const areRivals = journals.length === 1 && typeOfVenue(others[0]) === 'paper-conference';
  return areRivals && typeOfVenue(journals[0]) === 'article-journal' ? venue : undefined;
}

/** A page may name members by their folders, or shorten the list, so only a longer list or another first author tells. */
function authorsShown(work: Work): string | undefined {
  const [shown = [], kept = []] = [pagesOf(work)[0]?.facts, work.facts].map((facts) =>
    facts?.authors?.names.map(displayName),
  );
  const [first = '', firstKept = ''] = [shown[0], kept[0]];
  const isAnother =
    first.includes(' ') &&
    intersection(
      wordsOf(first).filter((word) => word.length > 1),
      wordsOf(firstKept),
    ).length === 0;
  return isAnother || shown.length > kept.length ? shown.join(', ') : undefined;
}

/** A copied folder may still have the other paper's DOI, which makes one paper of the two. */
function titlesMergedAway(work: Work): string[] {
  const kept = lettersOf(titleShown(work) ?? work.title);
  const titles = pagesOf(work).map(({ facts }) => toPlain(facts.title ?? []));
  return sortBy(titles, (title) => Number(lettersOf(title) !== kept)).slice(1);
}

/** Two items of one list may be two talks with one title. */
function venuesMergedAway({ records, facts: own }: Work): string[] {
  const [first] = records;
  const rivals = records.filter(
    ({ source, facts }) =>
      source.file === first?.source.file && facts.type === own.type && facts.type !== PREPRINT && facts.venue,
  );
  return rivals
    .flatMap(({ facts }) => facts.venue ?? [])
    .filter((venue) => !isSubset(wordsOf(venue), wordsOf(own.venue ?? '')));
}

export function reportDifferences({ work, pages: [page] }: { work: Work; pages: PaperPage[] }, leave: Leave): void {
  if (!page) return;
  const year = !placeShown(work).date && yearShown(work);
  if (year) leave(page.place, 'other-year', String(year));
  const venue = venueShown(work);
  if (venue) leave(page.place, 'other-venue', venue);
  const authors = authorsShown(work);
  if (authors) leave(page.place, 'other-authors', shorten(authors, 70));
  for (const title of titlesMergedAway(work)) leave(page.place, 'merged-paper', title);
  for (const lost of venuesMergedAway(work)) leave(page.place, 'merged-paper', `${lost}: ${work.title}`);
}
