import { displayName, EAST_ASIAN, splitParticles } from '../../formats/fields/name-forms.ts';
import type { Name } from '../../formats/record.ts';
import { fold, wordsOf } from '../../text/fold.ts';

/** A way of printing a name, taken apart for comparing. */
export interface Spelling {
  name: Name;
  printed: string;
  /** Spellings that share a key differ only in accents, hyphens, case, or where the family name starts. */
  keys: string[];
  /** The family name without its particles. */
  family: string;
  /** Each given name or initial. An abbreviation, such as "ch." or "j.", ends in a full stop. */
  given: string[];
  /** The first given name with its hyphenated parts, unless it is abbreviated. */
  firstName?: string;
  suffix: string;
}

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ø: 'oe', å: 'aa' };

export function spell(name: Name): Spelling {
  const printed = displayName(name);
  if (!name.given || !name.family || EAST_ASIAN.test(printed)) {
    return { name, printed, keys: [fold(printed) || printed], family: fold(printed), given: [], suffix: '' };
  }
  // "JK" is two initials, unless the whole name is in capitals.
  const spaced =
    name.family === name.family.toUpperCase()
      ? name.given
      : name.given.replace(/(?<!\p{L})\p{Lu}{2,3}(?!\p{L})/gu, (run) => [...run].join(' '));
  const given = givenWords(spaced);
  const suffix = fold(name.suffix ?? '');
  const keysOf = (givenNames: string[], familyName: string): string[] => {
    const [start, words] = [givenNames.join(''), wordsOf(familyName)];
    const whole = `${start} ${words.join('')} ${suffix}`;
    return words.length < 2 ? [whole] : [whole, `${start}${words.slice(0, -1).join('')} ${words.at(-1)} ${suffix}`];
  };
  const keys = keysOf(given, name.family);
  if (/[äöüøå]/i.test(printed)) keys.push(...keysOf(givenWords(withoutUmlauts(spaced)), withoutUmlauts(name.family)));
  return {
    name,
    printed,
    keys,
    family: withoutParticles(name.family),
    given,
    firstName: given[0] && !isShort(given[0]) ? fold(spaced.split(/[\s.]/)[0] ?? '') : undefined,
    suffix,
  };
}

/** "Ch." and "Chr." are abbreviations. "Yu." and "Wei." may as well be names with a stray full stop. */
function givenWords(given: string): string[] {
  const abbreviations = given.match(/(?<!\p{L})[^\W\daeiouy]{2,3}(?=\.)/giu)?.map(fold) ?? [];
  return wordsOf(given).map((word) => (word.length === 1 || abbreviations.includes(word) ? `${word}.` : word));
}

function withoutUmlauts(text: string): string {
  return text.replace(/[äöüøå]/gi, (letter) => UMLAUTS[letter.toLowerCase()] ?? letter);
}

function withoutParticles(family: string): string {
  const lowered = family.replace(/^(?:Van|Von|De)(?: Der?| Den)? /, (particles) => particles.toLowerCase());
  return fold(splitParticles(lowered)[1]);
}

const isShort = (word: string): boolean => word.endsWith('.');
const shortens = (short: string, word: string): boolean => isShort(short) && word.startsWith(short.slice(0, -1));
const fits = (a: string, b: string): boolean => a === b || shortens(a, b) || shortens(b, a);

/** Whether two spellings could be one person's: "N. Oduya" and "Nell B. Oduya", but not "Noah Oduya". */
export function areCompatible(a: Spelling, b: Spelling): boolean {
  if (a.keys.some((key) => b.keys.includes(key))) return true;
  if (a.family !== b.family || !a.given[0] || !b.given[0] || (a.suffix && b.suffix && a.suffix !== b.suffix))
    return false;
  if (a.firstName && b.firstName ? a.firstName !== b.firstName : !fits(a.given[0], b.given[0])) return false;
  const [few = [], many = []] = [a.given.slice(1), b.given.slice(1)].sort((left, right) => left.length - right.length);
  let matched = 0;
  for (const middle of many) if (matched < few.length && fits(few[matched] ?? '', middle)) matched++;
  return matched === few.length;
}

/** Sort keys that put the most complete and best typed spelling first. */
export function fullestFirst({ firstName, given, printed, suffix }: Spelling): (string | number)[] {
  const letters = given.join('').replaceAll('.', '').length;
  return [
    Number(!firstName),
    -given.length,
    -letters,
    Number(!suffix),
    ...typingFlaws(printed),
    -printed.length,
    Number(!printed.includes('-')),
    printed.match(/\p{Lu}/gu)?.length ?? 0,
    printed,
  ];
}

/** Sort keys that put proper case and accents first. */
export function typingFlaws(printed: string): number[] {
  const isMiscased = printed === printed.toUpperCase() || printed === printed.toLowerCase();
  return [Number(isMiscased), -(printed.match(/[^ -~]/g)?.length ?? 0)];
}
