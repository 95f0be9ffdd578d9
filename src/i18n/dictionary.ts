import { existsSync, readFileSync } from 'node:fs';
import { DETAILS } from '../formats/fields/table.ts';
import { TYPE_LABELS } from '../formats/fields/types.ts';
import { sourcePath } from '../support/package-files.ts';
import english from './languages/en.json' with { type: 'json' };
import type { Word } from './translator.ts';

/** A label of the table of fields or of types is the word "label.<its English>". */
export type WordKey = keyof typeof english | `label.${string}`;

export interface Dictionary {
  /** For plurals, numbers, dates and lists. */
  locale: string;
  words: Record<WordKey, Word>;
}

const LABELS = [
  ...Object.values(TYPE_LABELS),
  ...DETAILS.flatMap(({ label }) => (typeof label === 'string' ? label : Object.values(label))),
];

export const ENGLISH: Dictionary['words'] = {
  ...english,
  ...Object.fromEntries(LABELS.map((label) => [`label.${label}`, label])),
};

/** Plain "en" would put the month before the day. */
const ENGLISH_LOCALE = 'en-GB';

/** A language that has no file gets English words, and English plurals and dates until the site gives words of its own. */
export function loadDictionary(language: string, overrides: Record<string, Word>): Dictionary {
  const tags = fallbacksOf(language);
  const file = tags.map((tag) => sourcePath(`i18n/languages/${tag}.json`)).find(existsSync);
  const translated = file ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, Word>) : {};
  const given = { ...translated, ...overrides };
  const locale = Object.keys(given).length > 0 ? tags.find(isKnownToIntl) : undefined;
  return { locale: !locale || locale === 'en' ? ENGLISH_LOCALE : locale, words: { ...ENGLISH, ...given } };
}

/** "zh-Hans-CN", "zh-Hans", "zh". */
function fallbacksOf(language: string): string[] {
  return language.split('-').map((_, dropped, subtags) => subtags.slice(0, subtags.length - dropped).join('-'));
}

/** Intl throws on some tags that BCP 47 allows, such as "zh-cmn", and takes the machine's locale for an unknown one. */
function isKnownToIntl(tag: string): boolean {
  try {
    return Intl.PluralRules.supportedLocalesOf(tag).length > 0;
  } catch {
    return false;
  }
}

/** Visitors download only the words that scripts show. */
const FOR_SCRIPTS = /^(?:copy|results|more|index)\.|^papers\.count$/;

export function wordsForScripts({ locale, words }: Dictionary): { locale: string; words: Record<string, Word> } {
  return { locale, words: Object.fromEntries(Object.entries(words).filter(([key]) => FOR_SCRIPTS.test(key))) };
}
