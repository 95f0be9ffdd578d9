import { distance } from 'fastest-levenshtein';
import { displayName } from '../../formats/fields/name-forms.ts';
import { isPreprintDoi, PREPRINT } from '../../formats/fields/preprints.ts';
import type { Name, SourceRecord } from '../../formats/record.ts';
import { table } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';
import { contentWords } from '../words.ts';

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

const GENERIC_TITLE =
  /^(?:(?:guest |the |an? )?(?:editor|chair|president|preface|foreword|front matter|welcome|message from|letter (?:from|to)|from the|in this issue|book review|obituary|errat|corrigend|correction|reply|response|announcement|news|column|keynote|invited talk|tutorial|panel|special issue|discussion|comment|introduction|conclusion|abstracts?|index|contents|untitled))/;

export function familyKey(name: Name): string {
  return wordsOf(name.family ?? displayName(name)).at(-1) ?? '';
}

export function profileOf(record: SourceRecord, rank: number): Profile {
  const { facts, source } = record;
  const title = toPlain(facts.title ?? []);
  const people = facts.authors ?? facts.editors;
  const words = wordsOf(title);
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
    titleKey: fold(title),
    titleWords: contentWords(title),
    families: people?.names.map(familyKey) ?? [],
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

/** Past this many, the rest of two author lists tells no more. */
const COMPARED_AUTHORS = 30;

/** The share of the shorter author list that is in the longer, forgiving a typo. Undefined if either is missing. */
export function sharedAuthors(a: Profile, b: Profile): number | undefined {
  const [few = [], many = []] = [a.families, b.families].sort((left, right) => left.length - right.length);
  const sample = few.slice(0, COMPARED_AUTHORS);
  if (sample.length === 0) return undefined;
  const isAlike = (left: string, right: string): boolean =>
    Math.min(left.length, right.length) > 4 &&
    (distance(left, right) <= 1 || left.endsWith(right) || right.endsWith(left));
  const near = many.slice(0, 2 * COMPARED_AUTHORS);
  return (
    sample.filter((family) => near.includes(family) || near.some((other) => isAlike(family, other))).length /
    sample.length
  );
}
