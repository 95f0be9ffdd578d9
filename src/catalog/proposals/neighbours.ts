import { sumBy } from 'es-toolkit/math';
import { tally, unique } from '../../support/collections.ts';
import { bylineOf, type Work } from '../model.ts';
import { contentWords } from '../words.ts';
import { stemsOf } from './phrases.ts';

type Vector = Map<string, number>;

/**
 * Measures, from 0 to 1, how alike two sets of papers are in their authors and in the words of their titles. Titles alone
 * seldom hold two terms of one subject, but the same few people write about both.
 */
export function likenessAmong(works: Work[]): (some: Work[]) => (others: Work[]) => number {
  const features = new Map(works.map((work) => [work, featuresOf(work)]));
  const counts = tally([...features.values()].flat()).filter(({ count }) => count > 1);
  // The head of the group is on every paper, and so says nothing.
  const rarity = new Map(counts.map(({ item, count }) => [item, Math.log(works.length / count)]));
  const vectorOf = (papers: Work[]): Vector => {
    const used = tally(papers.flatMap((work) => features.get(work) ?? []));
    const weights = used.map(({ item, count }) => [item, count * (rarity.get(item) ?? 0)] as const);
    const length = Math.sqrt(sumBy(weights, ([, weight]) => weight ** 2)) || 1;
    return new Map(weights.map(([item, weight]) => [item, weight / length]));
  };
  return (some) => {
    const own = vectorOf(some);
    return (others) => sumBy([...vectorOf(others)], ([item, weight]) => weight * (own.get(item) ?? 0));
  };
}

function featuresOf(work: Work): string[] {
  return unique([...bylineOf(work).map(({ person }) => person.path), ...stemsOf(contentWords(work.title))]);
}
