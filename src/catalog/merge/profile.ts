import { displayName } from '../../formats/fields/name-forms.ts';
import { isPreprintDoi, PREPRINT } from '../../formats/fields/preprints.ts';
import type { Name, SourceRecord } from '../../formats/record.ts';
import { groupBy, table } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';
import { isContentWord } from '../words.ts';

export type Kind =
  'journal' | 'conference' | 'chapter' | 'book' | 'thesis' | 'report' | 'dataset' | 'software' | 'preprint';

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
  [PREPRINT]: 'preprint',
});

/** What matching needs to know of a record, worked out once. */
export interface Profile {
  record: SourceRecord;
  /** Its place among all records, best first. */
  rank: number;
  title: string;
  titleKey: string;
  titleWords: string[];
  /** Too short to name one paper by itself. */
  hasShortTitle: boolean;
  /** The last word of each family name. */
  families: string[];
  hasAllAuthors: boolean;
  kind?: Kind;
  year?: number;
  /** Identifiers that name this very version, as "DOI 10.1/x". */
  identifiers: string[];
  /** Its DOI, unless that is a preprint's. */
  doi?: string;
  /** The numbers in its pages, of which "12:1-12:26" and "1-26" share some. */
  pageNumbers: string[];
  /** Its title is one that many different items carry, such as "Editorial". */
  isGeneric: boolean;
}

/** How the titles of front matter and regular columns start. */
const GENERIC_OPENINGS = `editor, chair, president, preface, foreword, front matter, welcome, message from, letter from,
  letter to, from the, in this issue, book review, obituary, errat, corrigend, correction, reply, response,
  announcement, call for, calls for, news, column, keynote, invited talk, tutorial, panel, special issue, discussion,
  comment, introduction, conclusion, abstract, index, author index, contents, untitled`.split(/,\s+/);
const GENERIC_TITLE = new RegExp(`^(?:guest |the |an? )?(?:${GENERIC_OPENINGS.join('|')})`);

export function familyKey(name: Name): string {
  return wordsOf(name.family ?? displayName(name)).at(-1) ?? '';
}

/** "Mück", "Mueck" and "Muck" are one name here. An organisation is known by all its words. */
function looseFamily(name: Name): string {
  return (name.literal === undefined ? familyKey(name) : fold(name.literal)).replace(/(?<=[aou])e/g, '');
}

/** `records` come best first. */
export function profilesOf(records: SourceRecord[]): Profile[] {
  const profiles = records.map(profileOf);
  for (const namesakes of groupBy(profiles, ({ titleKey }) => titleKey).values())
    if (namesakes.length > 1 && isRecurring(namesakes)) for (const profile of namesakes) profile.isGeneric = true;
  return profiles;
}

/** A column or a series, whatever its words: one file has it in three years, or twice with little to go by. */
function isRecurring(namesakes: Profile[]): boolean {
  const runs = groupBy(namesakes, ({ record: { source, facts } }) => facts.venue && `${source.file}\n${facts.venue}`);
  const isLikeAColumn = ({ kind, hasShortTitle, families }: Profile): boolean =>
    kind === 'journal' && (families.length === 0 || (hasShortTitle && families.length === 1));
  return [...runs.values()].some((run) => {
    const keys = new Set(run.map(({ record }) => record.source.key ?? record));
    return new Set(run.map(({ year }) => year)).size >= 3 || (keys.size > 1 && run.some(isLikeAColumn));
  });
}

function profileOf(record: SourceRecord, rank: number): Profile {
  const { facts, source } = record;
  const title = toPlain(facts.title ?? []);
  const people = facts.authors ?? facts.editors;
  const words = wordsOf(title);
  const titleWords = words.filter(isContentWord);
  // HugoBlox keeps one paper's index.md and cite.bib in a folder of their own.
  const folder = /^(.*)\/(?:index\.md|cite\.bib)$/.exec(source.file)?.[1];
  const identifiers = {
    DOI: facts.doi,
    PMID: facts.pmid,
    'dblp key': facts.dblp,
    'arXiv identifier': facts.arxiv,
    folder,
  };
  return {
    record,
    rank,
    title,
    titleKey: words.join(''),
    titleWords,
    hasShortTitle: titleWords.length < 4,
    families: people?.names.map(looseFamily) ?? [],
    hasAllAuthors: !people?.truncated,
    // Many exports call everything an article. With no journal, that says nothing.
    kind: facts.type === 'article-journal' && !facts.venue ? undefined : KINDS.get(facts.type ?? ''),
    year: facts.date?.[0],
    identifiers: [
      ...Object.entries(identifiers).flatMap(([name, value]) => (value ? [`${name} ${value}`] : [])),
      ...(facts.publishedDoi ? [`DOI ${facts.publishedDoi}`] : []),
    ],
    doi: facts.doi && facts.type !== PREPRINT && !isPreprintDoi(facts.doi) ? facts.doi : undefined,
    pageNumbers: facts.pages?.match(/[1-9]\d*/g) ?? [],
    isGeneric: words.length <= 4 && GENERIC_TITLE.test(words.join(' ')),
  };
}
