import type { Facts } from '../../formats/record.ts';
import { countsOf, groupBy, unique } from '../../support/collections.ts';
import { fold } from '../../text/fold.ts';
import { ownAcronymsIn, spells } from './acronyms.ts';
import { isEvent, isWellKnownSeries, namesNoVenue } from './names.ts';
import { parseVenueName, type VenueName } from './parse.ts';

/** A venue's name as some papers print it, with what those papers show about it. */
export interface Spelling extends VenueName {
  printed: string;
  /** Equal for spellings that are one venue's beyond doubt. */
  key: string;
  /** Articles cite it with a volume. */
  isJournal: boolean;
  /** Only conference papers cite it. */
  isProceedings: boolean;
  /** Chapters or conference papers cite it. */
  isVolume: boolean;
  /** It names a book series, a kind of document or an institution, and so gets no page. */
  isNoVenue: boolean;
  papers: number;
  /** Its articles' ISSNs, and the parts of their DOIs that stand for a journal. */
  journalCodes: string[];
  /** Acronyms that its conference papers give in other fields. */
  tags: string[];
}

/** Proceedings can come out this many years after the event, or be cited a year before it. */
const LONGEST_DELAY = 3;

/** "10.1016/j.cma", "10.1103/physreve" or "10.1007/s00466". */
const JOURNAL_IN_DOI = /^10\.\d+\/(?:s\d{5}(?=-)|(?:j\.)?[a-z]{3}[a-z.-]*(?<=[a-z]))/;

/** Reads any name in the light of the papers, and of all that their records say of them. */
export function spellingsIn(papers: Facts[], said: Facts[]): (printed: string) => Spelling {
  const byVenue = groupBy(said, ({ venue }) => venue);
  const papersByVenue = groupBy(papers, ({ venue }) => venue);
  const seriesCounts = countsOf(said.map(seriesOf));
  return (printed) => {
    const own = byVenue.get(printed) ?? [];
    const name = parseVenueName(
      printed,
      own.some((paper) => showsOwnNumber(printed, paper)),
    );
    const articles = own.filter(({ type }) => type === 'article-journal');
    const isCitedAsSeries = !isEvent(name) && !name.acronym && (seriesCounts.get(fold(printed)) ?? 0) > own.length;
    const isJournal = articles.some(({ volume }) => volume);
    const isVolume = own.some(({ type }) => type === 'paper-conference' || type === 'chapter');
    return {
      ...name,
      printed,
      key: name.words.join('') || name.title,
      isJournal,
      isVolume,
      isProceedings: own.length > 0 && own.every(({ type }) => type === 'paper-conference'),
      isNoVenue: isWellKnownSeries(printed) || isCitedAsSeries || (!isJournal && namesNoVenue(printed, isVolume)),
      papers: papersByVenue.get(printed)?.length ?? 0,
      journalCodes: unique(articles.flatMap(({ issn, doi = '' }) => [issn, JOURNAL_IN_DOI.exec(doi)?.[0]])),
      tags: isJournal ? [] : tagsOf(name, own),
    };
  };
}

/** ACM puts "ICSE '24" in the series, and sites have a badge. Either may as well say "LNCS", which no name spells. */
function tagsOf({ title }: VenueName, papers: Facts[]): string[] {
  const given = unique(papers.flatMap(({ series, badge }) => [series, badge])).flatMap(
    (text) => ownAcronymsIn(text)[0] ?? [],
  );
  const trailing = ownAcronymsIn(title).filter((acronym) => title.endsWith(` ${acronym}`));
  return unique([...given.filter((tag) => spells(title, tag)), ...trailing].map(fold));
}

function seriesOf({ series, venue }: Facts): string | undefined {
  return series && venue && fold(series) !== fold(venue) ? fold(series) : undefined;
}

/** A year that is far from the paper's is no edition, and only proceedings and books have editions to number. */
function showsOwnNumber(printed: string, { type, date }: Facts): boolean {
  const years = printed.match(/\b(?:19|20)\d\d\b/g)?.map(Number);
  if (!years) return /[\dIVX]\b/.test(printed) && type !== 'paper-conference' && type !== 'chapter';
  return date !== undefined && years.every((year) => year > date[0] + 1 || year < date[0] - LONGEST_DELAY);
}
