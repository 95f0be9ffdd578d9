import type { Name } from '../record.ts';

/** Scripts in which the family name comes first, with no space after it. */
export const EAST_ASIAN = /^[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\sー]+$/u;

/** "Otis Pellham Jr." */
export function displayName({ family = '', given, suffix, literal }: Name): string {
  if (literal !== undefined || !given) return literal ?? family;
  if (EAST_ASIAN.test(given) && EAST_ASIAN.test(family + given)) return family + given;
  return suffix ? `${given} ${family} ${suffix}` : `${given} ${family}`;
}

/** "Pellham, Otis, Jr." */
export function invertedName({ family, given, suffix, literal }: Name): string {
  return literal ?? [family, given, suffix].filter(Boolean).join(', ');
}

/** "van der Plas" as its particles and the name that it is filed under. */
export function splitParticles(family: string): [particles: string | undefined, rest: string] {
  const match = family.includes(' ') ? /^((?:\p{Ll}[\p{Ll}'’.]* )+)(\p{Lu}.*)$/u.exec(family) : null;
  return match?.[2] ? [match[1]?.trim(), match[2]] : [undefined, family];
}
