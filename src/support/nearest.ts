import { distance } from 'fastest-levenshtein';

/** The candidate spelt most like `text`, for "did you mean". `tolerance` is the share of it that may differ. */
export function nearest(text: string, candidates: Iterable<string>, tolerance = 0.45): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, text.length * tolerance) + 0.5;
  for (const candidate of candidates) {
    const edits = distance(text.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}

export function didYouMean(text: string, candidates: Iterable<string>): string {
  const guess = nearest(text, candidates);
  return guess === undefined ? '' : ` Did you mean "${guess}"?`;
}
