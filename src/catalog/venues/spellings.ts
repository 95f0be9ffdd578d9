import { union } from 'es-toolkit/array';
import { addTo, groupBy, sortBy, unique } from '../../support/collections.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { JOINING_RULES, type JoiningRule } from './joining-rules.ts';
import type { Spelling } from './usage.ts';

/** A name is compared with no more than this many others under one heading. */
const NAMESAKES = 100;

/** Joins the keys of spellings that are one venue's. */
export function joinSpellings(spellings: Spelling[]): DisjointSets<string> {
  const sets = new DisjointSets<string>();
  const alike = groupBy(spellings, ({ title, acronym, isJournal, isProceedings }) =>
    [title, acronym, isJournal, isProceedings].join(),
  );
  const distinct = Array.from(alike.values(), (editions) => editions.reduce(pool));
  // Fuller names go first, so that the candidates of a shorter one have already found each other.
  const fullestFirst = sortBy(distinct, ({ key, title }) => [-key.length, title]);
  for (const rule of Object.values<JoiningRule>(JOINING_RULES)) apply(rule, fullestFirst, sets);
  return sets;
}

function pool(a: Spelling, b: Spelling): Spelling {
  const [journalCodes, tags] = [union(a.journalCodes, b.journalCodes), union(a.tags, b.tags)];
  return { ...a, isVolume: a.isVolume || b.isVolume, papers: a.papers + b.papers, journalCodes, tags };
}

function apply(
  { filedUnder, looksUp = filedUnder, fits, isAmbiguous }: JoiningRule,
  spellings: Spelling[],
  sets: DisjointSets<string>,
): void {
  const index = new Map<string, Spelling[]>();
  for (const spelling of spellings) for (const heading of unique(filedUnder(spelling))) addTo(index, heading, spelling);
  for (const spelling of spellings) {
    const own = sets.find(spelling.key);
    const candidates = unique(looksUp(spelling)).flatMap((heading) => index.get(heading)?.slice(0, NAMESAKES) ?? []);
    const fitting = candidates.filter((other) => other.key !== spelling.key && fits(spelling, other));
    const venues = unique(fitting.map(({ key }) => sets.find(key)));
    if (!isAmbiguous || venues.length === 1) sets.join(own, ...venues);
  }
}
