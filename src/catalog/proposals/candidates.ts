import { sum } from 'es-toolkit/math';
import { addTo, sortBy, tally } from '../../support/collections.ts';
import type { Work } from '../model.ts';
import { patternOf, searchable, textsOf } from '../topics.ts';
import { stemsOf, type Use, usesIn } from './phrases.ts';
import { qualityOf } from './quality.ts';

const MOST_CANDIDATES = 600;
/** An abstract mentions much that its paper is not about. */
const IN_ABSTRACT = 0.25;

/** Papers, each with how surely it is about something: 1 if its title or a keyword says so. */
export type Papers = Map<Work, number>;

/** A phrase that several papers use. */
export interface Candidate {
  /** Its commonest spelling. */
  words: string[];
  stems: string[];
  uses: Use[];
  /** Those that it would find as a topic's term. */
  papers: Papers;
  /** How like the name of a subject it is, from 0 to 1. */
  quality: number;
}

/** The phrases that recur most in the papers that have no topic, commonest first. */
export function candidatesIn(works: Work[]): Candidate[] {
  const uses = new Map<string, Use[]>();
  const users = new Map<string, Papers>();
  const texts = works.map((work) => {
    const { headings, abstract } = textsOf(work);
    const [inHeadings, inAbstract] = [headings.flatMap(usesIn), usesIn(abstract)];
    for (const use of [...inHeadings, ...inAbstract]) addTo(uses, use.key, use);
    const note = ({ key }: Use, weight: number): unknown =>
      users.set(key, (users.get(key) ?? new Map<Work, number>()).set(work, weight));
    for (const use of inAbstract) if (use.words.length > 1) note(use, IN_ABSTRACT);
    for (const use of inHeadings) note(use, 1);
    return { work, headings: searchable(...headings), abstract: searchable(abstract) };
  });
  const papersWith = (term: string): Papers => {
    const [pattern, papers] = [patternOf([term]), new Map<Work, number>()];
    for (const { work, headings, abstract } of texts)
      if (pattern.test(headings)) papers.set(work, 1);
      else if (pattern.test(abstract)) papers.set(work, IN_ABSTRACT);
    return papers;
  };

  const recurring = Array.from(users, ([key, papers]) => ({
    key,
    used: weightOf(papers),
    wanted: weightOf(papers, ({ topics }) => topics.length === 0),
  })).filter(({ wanted }) => wanted >= 2);
  return sortBy(recurring, ({ key, wanted }) => [-wanted, key])
    .slice(0, MOST_CANDIDATES)
    .map(({ key, used }) => {
      const own = uses.get(key) ?? [];
      const words = commonestOf(own);
      const papers = papersWith(words.join(' '));
      // A term is also found inside compounds and in passing, as "core" is in "many-core".
      const meant = Math.min(1, 0.3 + used / weightOf(papers));
      return { words, stems: stemsOf(words), uses: own, papers, quality: qualityOf(words, own) * meant };
    })
    .filter(({ papers }) => papers.size > 0);
}

export function commonestOf(uses: Use[]): string[] {
  const [commonest] = tally(uses.map(({ words }) => words.join(' ').toLowerCase()).sort());
  return commonest?.item.split(' ') ?? [];
}

export function weightOf(papers: Papers, counts: (work: Work) => boolean = () => true): number {
  return sum(Array.from(papers, ([work, weight]) => (counts(work) ? weight : 0)));
}

/** How much of some papers lies among others. */
export function shareIn(papers: Papers, others: Papers): number {
  return weightOf(papers, (work) => others.has(work)) / weightOf(papers);
}
