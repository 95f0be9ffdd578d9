import { compact } from '../../../support/collections.ts';
import { assertWithin, LIMITS } from '../../../support/limits.ts';
import type { Name } from '../../record.ts';
import { EAST_ASIAN } from '../name-forms.ts';
import { splitScripts, withMendedLetters, withoutAsides } from './asides.ts';
import { withoutDegrees } from './degrees.ts';
import { isOrganisation, isOrganisationWord } from './organisations.ts';
import { isUnnamed } from './unnamed.ts';
import { CAPITALS, couldBeWord, INITIALS, isParticle, type ListStyle, SUFFIX } from './words.ts';

const TRAILING_PARTICLE = /^(?:v[ao]n|de[lnr]?|della|d[aiou]s?|la|le|te[nr]|zu)$/;
/** Brackets after a whole name, which are not its family name. */
const REMARK = /^([^\s,()]+(?: [^\s,()]+)+) \(([^()]*)\)$/;
const NICKNAME = /^\p{Lu}\p{Ll}+$/u;

export function commaParts(text: string): string[] {
  // A comma inside brackets separates nothing.
  return text
    .split(/[,，](?![^()]{0,100}\))/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** As in "F. {Van Plas}", which a script took from BibTeX. */
const BRACED_FAMILY = /^([^{},]+) \{([^{},]+)\}$/;

/** Reads one name of a list. Only a plain space separates its words, so a no-break space holds two together. */
export function readName(printed: string, style: ListStyle): Name | undefined {
  assertWithin(printed.length, LIMITS.titleLength, 'characters in one name');
  const { text, marks, orcid } = withoutAsides(printed.replace(BRACED_FAMILY, '$2, $1'));
  if (!/\p{L}|\uFFFD/u.test(text) || isUnnamed(text)) return undefined;
  const namesake = /(?<= )0\d{3}(?=$|,)/.exec(text)?.[0];
  const { family, given, suffix, literal } = nameOfText(namesake ? text.replace(` ${namesake}`, '') : text, style);
  return compact({ family, given, suffix, literal, namesake, marks, orcid });
}

/** A nickname, or the name in its own script, goes in brackets after the given names. */
function nameOfText(text: string, style: ListStyle): Name {
  const [latin, native] = splitScripts(withMendedLetters(text));
  const [, unremarked = latin, remark = ''] = REMARK.exec(latin) ?? [];
  // Lens.org prints a missing given name as "null".
  const parts = commaParts(unremarked).filter((part, at) => at === 0 || part !== 'null');
  const name = nameOfParts(withoutDegrees(parts, style), style);
  if (isOrganisationWord(remark) || (name.literal !== undefined && unremarked !== text)) return { literal: text };
  const otherName = native ?? NICKNAME.exec(remark)?.[0];
  return otherName && name.given ? { ...name, given: `${name.given} (${otherName})` } : name;
}

function nameOfParts(parts: string[], style: ListStyle): Name {
  // In "Malyukova, IV" there is no other place for the initials.
  const hasOnlyInitials = parts.length === 2 && !parts[0]?.includes(' ') && CAPITALS.test(parts[1] ?? '');
  const suffix = hasOnlyInitials ? undefined : parts.slice(1).find((part) => SUFFIX.test(part));
  const [first = '', ...others] = parts.filter((part, at) => at === 0 || part !== suffix);
  const whole = parts.join(', ');
  if (others.length > 2 || (isOrganisation(whole) && !others.some((part) => INITIALS.test(part))))
    return { literal: others.length === 1 && isOrganisationWord(first) ? `${others[0]} ${first}` : whole };
  if (others.length > 0) return { suffix: suffix ?? others.at(-2), ...nameOfHalves(first, others.at(-1)) };
  if (EAST_ASIAN.test(first)) return { literal: whole };
  return { suffix, ...nameOfWords(first.replace(/(?<=(?<!\p{L})\p{Lu}\.)(?=\p{Lu}\p{Ll})/gu, ' ').split(' '), style) };
}

function nameOfWords(words: string[], style: ListStyle): Name {
  const last = words.at(-1) ?? '';
  if (words.length > 2 && SUFFIX.test(last)) return { ...nameOfWords(words.slice(0, -1), style), suffix: last };
  const initials = startOfTrailingInitials(words, style);
  if (initials) return { family: words.slice(0, initials).join(' '), given: words.slice(initials).join(' ') };
  const particle = /\p{Lu}/u.test(words.join('')) ? words.findIndex(isParticle) : -1;
  // "y" and "i" join two family names: Ortega y Gasset.
  const start =
    particle < 0 ? words.length - 1 : particle - Number(particle > 1 && /^[yi]$/.test(words[particle] ?? ''));
  const [given, family] = [words.slice(0, start).join(' '), words.slice(start).join(' ')];
  // A full stop after the last name of a list belongs to the sentence.
  return given ? { family: family.replace(/(?<=\p{Ll}{2})\.$/u, ''), given } : { family };
}

/** Where the initials of "Adler D.G." or "Oduya NK" start. "Wei LI" and "Otis PELLHAM" have none. */
export function startOfTrailingInitials(words: string[], style: ListStyle): number | undefined {
  const isVancouver = style === 'vancouver' && /\p{Ll}/u.test(words.join(''));
  const isInitials = (word: string): boolean =>
    INITIALS.test(word) || (CAPITALS.test(word) && (isVancouver || !couldBeWord(word)));
  const start = words.findIndex(isInitials);
  return start > 0 && words.slice(start).every(isInitials) ? start : undefined;
}

/** Moves what people leave on the wrong side of the comma: "Plas, Femke van der" and "Pellham Jr., Otis". */
export function nameOfHalves(familyHalf: string, givenHalf = ''): Name {
  const [family, given] = [familyHalf.split(' '), givenHalf.split(' ')];
  const takeSuffix = (words: string[], at: number): string | undefined =>
    words.length > 1 && SUFFIX.test(words.at(at) ?? '') ? words.splice(at, 1)[0] : undefined;
  // Among given names, "II" and "IV" may be initials.
  const suffix =
    takeSuffix(family, -1) ??
    (/(?:^| )I[IV]/.test(givenHalf) ? undefined : (takeSuffix(given, -1) ?? takeSuffix(given, 0)));
  while (given.length > 1 && /^\p{Lu}/u.test(givenHalf) && TRAILING_PARTICLE.test(given.at(-1) ?? ''))
    family.unshift(given.pop() ?? '');
  return compact({ family: family.join(' '), given: given.join(' ') || undefined, suffix });
}
