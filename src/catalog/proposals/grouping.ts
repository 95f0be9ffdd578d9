import { maxBy } from 'es-toolkit/array';
import { sortBy } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Work } from '../model.ts';
import { initialsOf } from '../words.ts';
import { type Candidate, type Papers, shareIn, weightOf } from './candidates.ts';
import { likenessAmong } from './neighbours.ts';
import { isBroad } from './phrases.ts';

const TOPICS = { fewest: 5, most: 10 };
const MOST_TERMS = 10;
const [NEAR, CLEAR_LEAD] = [0.25, 1.4];
/** A phrase that finds more of the papers is the group's field, and no way into its work. */
const WIDEST = 0.6;

/** A phrase that names a subject, with the terms that find its papers. */
export interface Group {
  lead: Candidate;
  terms: Candidate[];
  papers: Papers;
}

/** Takes, again and again, the best name for the most papers that have no topic yet. Then it widens each. */
export function chooseGroups(candidates: Candidate[], works: Work[]): Group[] {
  const covered = new Set(works.filter(({ topics }) => topics.length > 0));
  const freshOf = ({ papers }: Candidate): number => weightOf(papers, (work) => !covered.has(work));
  const worthOf = (each: Candidate): number => each.quality * (freshOf(each) + 0.25 * weightOf(each.papers));
  // Where there are topics already, a new one must be mostly new.
  let open = candidates.filter(
    (each) =>
      each.quality > 0 && each.papers.size <= WIDEST * works.length && freshOf(each) >= weightOf(each.papers) / 2,
  );
  const groups: Group[] = [];
  while (groups.length < TOPICS.most) {
    if (groups.length === TOPICS.fewest) open = open.filter(({ papers }) => weightOf(papers) >= 3);
    const lead = maxBy(open, worthOf);
    if (!lead) break;
    const group = { lead, terms: [lead], papers: new Map(lead.papers) };
    for (const other of candidates) if (meansTheSame(other, lead)) widen(group, other);
    for (const [work, weight] of group.papers) if (weight === 1) covered.add(work);
    groups.push(group);
    open = open.filter((other) => isDistinct(other, group));
  }
  addCompanions(groups, candidates, works.length);
  addNeighbours(groups, candidates, works);
  return groups;
}

function isDistinct(other: Candidate, { lead, terms, papers }: Group): boolean {
  const [inside, around] = [shareIn(other.papers, papers), shareIn(papers, other.papers)];
  const sharesItsName = terms.some((term) => holds(term, other) || holds(other, term)) || meansTheSame(other, lead);
  return !sharesItsName && inside < 0.9 && (inside < 0.5 || around < 0.4);
}

/** Gives a group the phrases that are mostly found in its papers, far more often than by chance: "mortar" to "contact". */
function addCompanions(groups: Group[], candidates: Candidate[], total: number): void {
  const ties = candidates
    .filter((term) => term.quality >= 0.55 && !groups.some(({ terms }) => terms.includes(term)))
    .flatMap((term) => {
      const chanceOf = ({ papers }: Group): number => papers.size / total;
      const group = maxBy(groups, (each) => shareIn(term.papers, each.papers) - chanceOf(each));
      if (!group || term.papers.size > group.papers.size || holds(group.lead, term)) return [];
      const share = shareIn(term.papers, group.papers);
      const isTied = share >= Math.max(0.55, 2.5 * chanceOf(group)) && share * weightOf(term.papers) >= 3;
      return isTied ? [{ term, group, share }] : [];
    });
  for (const { term, group } of sortBy(ties, ({ share }) => -share)) widen(group, term);
}

/** Gives a group the phrases of papers with no topic that are plainly more like its own than any other group's. */
function addNeighbours(groups: Group[], candidates: Candidate[], works: Work[]): void {
  const likeness = likenessAmong(works);
  const measures = groups.map((group) => ({ group, likenessTo: likeness([...group.papers.keys()]) }));
  const isLeftOut = (work: Work): boolean => work.topics.length === 0 && !groups.some(({ papers }) => papers.has(work));
  for (const term of candidates.filter(({ quality }) => quality >= 0.55)) {
    const leftOut = [...term.papers.keys()].filter(isLeftOut);
    if (leftOut.length < 2) continue;
    const scores = measures.map(({ group, likenessTo }) => ({ group, score: likenessTo(leftOut) }));
    const [best, second] = sortBy(scores, ({ score }) => -score);
    if (!best || best.score < Math.max(NEAR, CLEAR_LEAD * (second?.score ?? 0))) continue;
    // A term that other groups use too would bring their papers with it.
    const foreign = weightOf(term.papers, (work) => !isLeftOut(work) && !best.group.papers.has(work));
    if (foreign <= weightOf(term.papers) / 3) widen(best.group, term);
  }
}

/** A term earns its place by finding a title or a keyword that the others miss. */
function widen(group: Group, term: Candidate): void {
  const adds = [...term.papers].some(([work, weight]) => weight === 1 && !group.papers.has(work));
  if (!adds || group.terms.length >= MOST_TERMS) return;
  group.terms.push(term);
  for (const [work, weight] of term.papers) group.papers.set(work, Math.max(weight, group.papers.get(work) ?? 0));
}

export function holds(long: Candidate, short: Candidate): boolean {
  return ` ${long.stems.join(' ')} `.includes(` ${short.stems.join(' ')} `);
}

/** Another form of the lead, its acronym, or the part of it that is mostly used for the whole. */
function meansTheSame(other: Candidate, lead: Candidate): boolean {
  if (other.stems.length === 1 && other.words.every(isBroad)) return false;
  const abbreviates = (short: Candidate, long: Candidate): boolean =>
    long.stems.length > 1 && wordsOf(short.words.join(' ')).join().replace(/s$/, '') === initialsOf(long.stems);
  return (
    other.stems.join('') === lead.stems.join('') ||
    abbreviates(other, lead) ||
    abbreviates(lead, other) ||
    (holds(lead, other) && other.quality >= 0.5 && shareIn(other.papers, lead.papers) >= 0.6)
  );
}
