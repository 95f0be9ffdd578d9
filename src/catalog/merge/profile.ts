import { partition } from 'es-toolkit/array';
import { isPreprintDoi, linkedPreprintDois, PREPRINT } from '../../formats/fields/preprints.ts';
import { typeOfVenue } from '../../formats/fields/venue-types.ts';
import { type Facts, signersOf, type SourceRecord } from '../../formats/record.ts';
import { groupBy, table } from '../../support/collections.ts';
import { toPlain } from '../../text/rich-text.ts';
import { type Byline, comparableByline } from './bylines.ts';
import { type Locator, locatorOf } from './locator.ts';
import { type TitleForm, titleFormOf } from './title-form.ts';
import { doiStem, isRelease, withoutVersion } from './versions.ts';

export type Kind =
  'journal' | 'conference' | 'chapter' | 'book' | 'thesis' | 'report' | 'dataset' | 'software' | 'patent' | 'preprint';

const KINDS = table<Kind>({
  'article-journal': 'journal',
  'article-magazine': 'journal',
  'paper-conference': 'conference',
  chapter: 'chapter',
  book: 'book',
  thesis: 'thesis',
  report: 'report',
  dataset: 'dataset',
  software: 'software',
  patent: 'patent',
  [PREPRINT]: 'preprint',
});

/** What matching needs to know of a record, worked out once. */
export interface Profile {
  record: SourceRecord;
  /** Its place among all records, best first. */
  rank: number;
  title: TitleForm;
  byline: Byline;
  locator: Locator;
  kind?: Kind;
  year?: number;
  /** Identifiers that name this very version, as "DOI 10.1/x". */
  identifiers: string[];
  /** What its DOI shares with those of its other versions, unless it is a preprint's. */
  doi?: string;
  isRelease: boolean;
  /** Its title is that of a column or a series. */
  isRecurring: boolean;
}

/** Too short to name one paper by itself. */
export const hasShortTitle = ({ title }: Profile): boolean => title.words.length < 4;

/** Its title is one that many different items may carry, such as "Guest Editorial". */
export function isGeneric({ title, byline, kind, isRecurring }: Profile): boolean {
  const isBrief = title.words.length <= (byline.count > 1 && kind !== 'dataset' ? 1 : 2);
  // Scripts with no spaces have a whole sentence in one word.
  return isRecurring || (isBrief && /^[a-z\d]+$/.test(title.key) && kind !== 'book' && kind !== 'software');
}

/** `records` come best first. */
export function profilesOf(records: SourceRecord[]): Profile[] {
  const profiles = records.map(profileOf);
  for (const namesakes of groupBy(profiles, ({ title }) => title.key).values()) {
    if (namesakes.length > 1 && recurs(namesakes)) for (const profile of namesakes) profile.isRecurring = true;
    // An article that has a preprint of its title may have copied its link to another.
    const [preprints, others] = partition(namesakes, ({ kind }) => kind === 'preprint');
    for (const profile of preprints.length > 0 ? preprints : others)
      profile.identifiers.push(...preprintsNamedBy(profile));
  }
  return profiles;
}

/** A data set, a thesis or a poster may link to a preprint too, and is not that paper. */
function preprintsNamedBy({ kind, record: { facts } }: Profile): string[] {
  const dois = kind === 'journal' ? linkedPreprintDois(facts) : kind === 'preprint' && facts.doi ? [facts.doi] : [];
  return dois.map((doi) => `preprint ${doi}`);
}

/** A column or a series, whatever its words: one file has it in three years, or twice with little to go by. */
function recurs(namesakes: Profile[]): boolean {
  const runs = groupBy(namesakes, ({ record: { source, facts } }) => facts.venue && `${source.file}\n${facts.venue}`);
  const isLikeAColumn = (profile: Profile): boolean =>
    profile.kind === 'journal' && profile.byline.count <= Number(hasShortTitle(profile));
  return [...runs.values()].some((run) => {
    const keys = new Set(run.map(({ record }) => record.source.key ?? record));
    return new Set(run.map(({ year }) => year)).size >= 3 || (keys.size > 1 && run.some(isLikeAColumn));
  });
}

function profileOf(record: SourceRecord, rank: number): Profile {
  const { facts } = record;
  const printed = toPlain(facts.title ?? []);
  const title = titleFormOf(isRelease(facts) ? withoutVersion(printed) : printed);
  const kind = kindOf(facts);
  return {
    record,
    rank,
    title,
    byline: comparableByline(signersOf(facts)),
    locator: locatorOf(facts),
    kind,
    year: facts.date?.[0],
    identifiers: identifiersOf(record),
    doi: facts.doi && kind !== 'preprint' && !isPreprintDoi(facts.doi) ? doiStem(facts.doi) : undefined,
    isRelease: isRelease(facts),
    isRecurring: false,
  };
}

function kindOf({ type = '', venue, pages, doi }: Facts): Kind | undefined {
  // BibTeX has no type for a patent, so it borrows any. A journal on patents has pages.
  if (venue && !pages && !doi && /patent/i.test(venue) && typeOfVenue(venue) === 'patent') return 'patent';
  // Many exports call everything an article. With no journal, that says nothing.
  return type === 'article-journal' && !venue ? undefined : KINDS.get(type);
}

function identifiersOf({ facts, source }: SourceRecord): string[] {
  const identifiers = [
    ['DOI', facts.doi],
    ['PMID', facts.pmid],
    ['dblp key', facts.dblp],
    ['arXiv identifier', facts.arxiv],
    // HugoBlox keeps one paper's index.md and cite.bib in a folder of their own.
    ['folder', /^(.*)\/(?:index\.md|cite\.bib)$/.exec(source.file)?.[1]],
    ['DOI', facts.publishedDoi],
  ];
  return identifiers.flatMap(([name, value]) => (value ? [`${name} ${value}`] : []));
}
