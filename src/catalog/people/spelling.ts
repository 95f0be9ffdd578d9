import { displayName, EAST_ASIAN, splitParticles } from '../../formats/fields/name-forms.ts';
import type { Name } from '../../formats/record.ts';
import { unique } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';

/** A way of printing a name, taken apart for comparing. */
export interface Spelling {
  name: Name;
  printed: string;
  /** Spellings that share a key differ only in accents, hyphens, case, or where the family name starts. */
  keys: string[];
  /** The family name without its particles. */
  family: string;
  /** Each given name or initial. */
  given: string[];
  /** The first given name with its hyphenated parts, unless it is only an initial. */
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
  const given = wordsOf(spaced);
  const suffix = fold(name.suffix ?? '');
  const keysOf = (rewrite: (text: string) => string): string[] => {
    const givenKey = wordsOf(rewrite(spaced))
      .map((word) => (word.length === 1 ? `${word}.` : word))
      .join('');
    const family = wordsOf(rewrite(name.family ?? ''));
    return [
      `${givenKey} ${family.join('')} ${suffix}`,
      `${givenKey}${family.slice(0, -1).join('')} ${family.at(-1)} ${suffix}`,
    ];
  };
  const withoutUmlauts = (text: string): string =>
    text.replace(/[äöüøå]/gi, (letter) => UMLAUTS[letter.toLowerCase()] ?? letter);
  return {
    name,
    printed,
    keys: unique([...keysOf((text) => text), ...(/[äöüøå]/i.test(printed) ? keysOf(withoutUmlauts) : [])]),
    family: fold(
      splitParticles(name.family.replace(/^(?:Van|Von|De)(?: Der?| Den)? /, (particles) => particles.toLowerCase()))[1],
    ),
    given,
    firstName: (given[0]?.length ?? 0) > 1 ? fold(spaced.split(/[\s.]/)[0] ?? '') : undefined,
    suffix,
  };
}

const fits = (a: string, b: string): boolean => a === b || ((a.length === 1 || b.length === 1) && a[0] === b[0]);

/** Whether two spellings could be one person's: "N. Oduya" and "Nell B. Oduya", but not "Noah Oduya". */
export function areCompatible(a: Spelling, b: Spelling): boolean {
  if (a.keys.some((key) => b.keys.includes(key))) return true;
  if (a.family !== b.family || !a.given[0] || !b.given[0] || (a.suffix && b.suffix && a.suffix !== b.suffix))
    return false;
  if (a.firstName && b.firstName ? a.firstName !== b.firstName : a.given[0][0] !== b.given[0][0]) return false;
  const [few = [], many = []] = [a.given.slice(1), b.given.slice(1)].sort((left, right) => left.length - right.length);
  let matched = 0;
  for (const middle of many) if (matched < few.length && fits(few[matched] ?? '', middle)) matched++;
  return matched === few.length;
}

/** Sort keys that put the most complete and best typed spelling first. */
export function fullestFirst({ firstName, given, printed, suffix }: Spelling): (string | number)[] {
  const isMiscased = printed === printed.toUpperCase() || printed === printed.toLowerCase();
  const accents = printed.match(/[^ -~]/g)?.length ?? 0;
  return [
    Number(!firstName),
    -given.length,
    -given.join('').length,
    Number(!suffix),
    Number(isMiscased),
    -accents,
    -printed.length,
    printed,
  ];
}
