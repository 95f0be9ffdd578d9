import { memoize } from 'es-toolkit/function';
import { table } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import { isContentWord } from '../words.ts';
import { spells } from './acronyms.ts';
import { NAME_RULES, type NameRule } from './name-rules.ts';
import { ACRONYM, EVENT_KINDS, GENERIC_WORDS, ORDINAL_NUMBER, ORDINAL_WORD, PROCEEDINGS } from './vocabulary.ts';

/** A venue's name without what changes from year to year. */
export interface VenueName {
  /** "IEEE High Performance Extreme Computing Conference" */
  title: string;
  /** "HPEC" */
  acronym?: string;
  words: string[];
}

const BARE_ACRONYM = new RegExp(`^${ACRONYM}$`, 'u');

const VAGUE = new RegExp(
  String.raw`\b(?:(?:inter)?national|european|annual|\d+)\b|${ORDINAL_NUMBER}|${ORDINAL_WORD}|${PROCEEDINGS}`,
  'giu',
);

const parseAs = (hasOwnNumber: boolean): ((printed: string) => VenueName) =>
  memoize((printed: string) => {
    let title = tidy(printed);
    let acronym: string | undefined;
    for (const { pattern, replacement = '', when } of Object.values<NameRule>(NAME_RULES)) {
      if (title.search(pattern) < 0) continue;
      const [found] = title.matchAll(pattern);
      const context = {
        printed,
        rest: tidy(title.replace(pattern, replacement)),
        acronym: found?.groups?.acronym,
        hasOwnNumber,
      };
      if (!saysWhich(context.rest) || when?.(context) === false) continue;
      title = context.rest;
      acronym ??= context.acronym;
    }
    const name = nameOf(title || printed, acronym);
    return isBareSubject(name) ? nameOf(`${name.title} – ${acronym}`, acronym) : name;
  });
const [withEdition, withOwnNumber] = [parseAs(false), parseAs(true)];

export function parseVenueName(printed: string, hasOwnNumber = false): VenueName {
  return hasOwnNumber ? withOwnNumber(printed) : withEdition(printed);
}

export function nameOf(title: string, acronym?: string): VenueName {
  return { title, acronym: acronym ?? BARE_ACRONYM.exec(title)?.[0], words: venueWords(title) };
}

/** Works a thing out once for each title, since names are compared many times. */
export function byTitle<Value>(compute: (name: VenueName) => Value): (name: VenueName) => Value {
  return memoize(compute, { getCacheKey: ({ title }: VenueName) => title });
}

/** Several conferences print their proceedings as "Computer Vision", and only the acronym says which this is. */
function isBareSubject({ title, acronym, words }: VenueName): boolean {
  if (!acronym || words.length > 3 || title.includes(acronym) || words.some((word) => GENERIC_WORDS.has(word)))
    return false;
  return !spells(title, acronym) && words.length > 1;
}

/** "5th International Conference" could be any, so no rule may leave only that. */
function saysWhich(name: string): boolean {
  return wordsOf(name.replace(VAGUE, '')).some((word) => isContentWord(word) && !EVENT_KINDS.has(word));
}

/** Closes the gaps that the rules leave. */
function tidy(text: string): string {
  return text
    .replace(/\( ?\)|\([^()]*$|(?<=^[^(]*|\))\)$/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,)]|\.(?: |$))|(?<=\() /g, '')
    .replace(/,\.$|^[ ,.:;–—-]+|(?<![ ,:;–—-])[ ,:;–—-]+$|(?<=^[^.]*\p{L}{7})\.$/gu, '');
}

/** Short forms that can stand for only one word. */
const SHORT_FORMS = table({
  intl: 'international',
  internat: 'international',
  conf: 'conference',
  symp: 'symposium',
  sympos: 'symposium',
  wkshp: 'workshop',
});

/** The words that tell a venue from others. The letter of a section does, and "Series" before it does not. */
function venueWords(title: string): string[] {
  const plain = title
    .replace(/\b(?:series|ser\.|section|sect\.|part) ?(?=[a-z]\b)/gi, '')
    .replace(/\bint\b(?!['’])(?=.*\b(?:conf|symp|workshop))/i, 'international')
    .replace(
      /\bacm (?=sig)|(?<=\b(?:on|in|of|for)) a\b|(?<=\bsci\S*),? ?(?:of the united states(?: of america)?|u\.? ?s\.? ?a\.?)$/gi,
      '',
    );
  return wordsOf(plain)
    .filter((word, at) => isContentWord(word) || word === (at > 0 ? 'a' : 'on'))
    .map((word) => SHORT_FORMS.get(word) ?? word);
}
