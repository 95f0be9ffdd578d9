import { unaccent, wordsOf } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import type { DeclaredTopic } from './declarations.ts';
import type { Topic, Work } from './model.ts';
import { singular } from './words.ts';

export const TOPICS_FOLDER = 'content/topics';
/** A site with fewer shows no pattern to propose topics from, and its list is short enough to read. */
export const FEWEST_PAPERS = 10;

/** A term this long is found with spaces inside it too: "auto tuning" for "autotuning". */
const LONG_TERM = 9;

/** Singular words, joined by "-" where they were hyphenated and by "|" across punctuation. */
export function searchable(...texts: string[]): string {
  return texts
    .flatMap((text) =>
      unaccent(text)
        .replace(/['’]s\b/g, '')
        .split(/[.,;:!?()](?:\s|$)/),
    )
    .map((clause) =>
      clause
        .split(/\s+/)
        .map((compound) => wordsOf(compound).map(singular).join('-'))
        .join(' '),
    )
    .join(' | ');
}

/** What a topic's terms are looked for in. */
export function textsOf({ title, facts }: Work): { headings: string[]; abstract: string } {
  return { headings: [title, ...(facts.keywords ?? [])], abstract: toPlain(facts.abstract ?? []) };
}

/** Finds any of the terms in a searchable text. */
export function patternOf(terms: string[]): RegExp {
  const alternatives = terms.flatMap((term) => {
    const words = wordsOf(term).map(singular);
    const inside = words.join('').length >= LONG_TERM ? '[ -]?' : '-?';
    const pattern = words
      .map((word) => Array.from(word, (letter) => letter.replace('+', '\\+')).join(inside))
      .join('[ -]?');
    // Chinese and Japanese put no spaces between words.
    const hasNoSpaces = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u.test(term);
    return words.length === 0 ? [] : [hasNoSpaces ? pattern : `(?<![^ -])${pattern}(?![^ -])`];
  });
  return new RegExp(alternatives.join('|') || '(?!)', 'u');
}

/** Puts each work in the topics whose rules it matches, or that a correction names. */
export function assignTopics(works: Work[], declarations: DeclaredTopic[]): Topic[] {
  const rules = declarations.map((declared) => ({
    topic: { path: `/topics/${declared.slug}/`, title: declared.title, declared, works: [] as Work[] },
    wanted: patternOf(declared.terms),
    unwanted: patternOf(declared.exclude),
  }));
  for (const work of rules.length > 0 ? works : []) {
    const { headings, abstract } = textsOf(work);
    const text = searchable(...headings, abstract);
    for (const { topic, wanted, unwanted } of rules) {
      const isNamedIn = (list: 'topics' | 'notTopics'): boolean =>
        work.corrections.some((correction) => correction[list].includes(topic.declared.slug));
      if (isNamedIn('notTopics') || !(isNamedIn('topics') || (wanted.test(text) && !unwanted.test(text)))) continue;
      work.topics.push(topic);
      topic.works.push(work);
    }
  }
  return rules.map(({ topic }) => topic);
}
