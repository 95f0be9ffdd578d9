import { compact, wordSet } from '../../support/collections.ts';
import { assertWithin, LIMITS } from '../../support/limits.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import type { Name, NameList } from '../record.ts';
import { textAt } from '../syntax/data.ts';
import { parseOrcid } from './identifiers.ts';
import { EAST_ASIAN } from './name-forms.ts';

export const SUFFIX = /^(?:[JS]n?r\.?|I{2,3}|IV|2nd|3rd)$/;
export const INITIALS = /^(?:-?\p{Lu}\.\s?-?)+\p{Lu}?$/u;
export const OTHERS = /^(?:others|et\.? al\.?|\.{3}|…)$/i;
const MARKS = /[*∗⋆†‡§¶✉]|#(?=,|\s|$)/g;
const AFFILIATION_NUMBERS = /\^\([^()]*\)|\^\S?|[⁰¹²³⁴-⁹]+/g;
/** A role in brackets is no part of a name. A nickname in brackets is. */
const ROLE = /\((?:[\w-]+ ){0,2}(?:co-?)?(?:eds?\.?|(?:editor|chair|director|organi[sz]er|author|PI)s?|Hrsg\.)\)/gi;
/** German TeX's `"o`, or an umlaut that has lost its backslash. */
const BARE_UMLAUT = /(?<=\p{L})"([aou])/gu;
const ORGANISATION_WORDS =
  `consortium collaboration collaborative committee team group university universities institute
  laboratory laboratories foundation association society organisation organization project network initiative
  investigators developers contributors community corporation council department agency inc ltd gmbh`.split(/\s+/);
const ORGANISATION = new RegExp(`\\b(?:${ORGANISATION_WORDS.join('|')}|cent(?:er|re) for)\\b`, 'i');
/** Particles that start a family name even when they are capitalised. "Ben" and "Di" are given names too. */
const CAPITAL_PARTICLES = wordSet('Van Von Vanden Vander De Del Della Da Dos Du La Le El Ter St.');

const TRAILING_PARTICLE = /^(?:v[ao]n|de[lnr]?|della|d[aiou]s?|la|le|te[nr]|zu)$/;

const isParticle = (word: string): boolean => /^(?:['’]t$|\p{Ll}(?!\.$)|d['’]\p{Lu})/u.test(word);

/** Reads one name in any usual order: "Femke van der Plas", "Pellham, Jr., Otis", "Adler D.G.", "林小舟". */
export function parseName(printed: string): Name | undefined {
  assertWithin(printed.length, LIMITS.titleLength, 'characters in one name');
  const { text, marks } = withoutMarks(printed);
  const namesake = /(?<= )0\d{3}(?=$|,)/.exec(text)?.[0];
  const parts = (namesake ? text.replace(` ${namesake}`, '') : text)
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  if (!/\p{L}|\uFFFD/u.test(text)) return undefined;
  const { family, given, suffix, literal } = nameOfParts(parts);
  return compact({ family, given, suffix, literal, namesake, marks });
}

function withoutMarks(printed: string): { text: string; marks?: string } {
  if (!/[^A-Za-z.,' -]| {2}/.test(printed)) return { text: printed.trim() };
  const marks = [...new Set(printed.replace(/[∗⋆]/g, '*').match(MARKS))].join('');
  const bare = printed.replace(AFFILIATION_NUMBERS, '').replace(MARKS, '').replace(ROLE, '');
  const text = bare.replace(BARE_UMLAUT, '$1\u0308').normalize('NFC').replace(/ {2,}/g, ' ').trim();
  return { text, marks: marks || undefined };
}

function nameOfParts(parts: string[]): Name {
  const suffix = parts.slice(1).find((part) => SUFFIX.test(part));
  const [first = '', ...others] = parts.filter((part, at) => at === 0 || part !== suffix);
  const whole = parts.join(', ');
  if (others.length === 0 && (ORGANISATION.test(first) || EAST_ASIAN.test(first))) return { literal: whole };
  if (others.length === 0)
    return { suffix, ...nameOfWords(first.replace(/(?<=(?<!\p{L})\p{Lu}\.)(?=\p{Lu}\p{Ll})/gu, ' ').split(' ')) };
  if (others.length > 2 || (ORGANISATION.test(whole) && !others.some((part) => INITIALS.test(part))))
    return { literal: whole };
  return { suffix: suffix ?? others.at(-2), ...nameOfHalves(first, others.at(-1)) };
}

function nameOfWords(words: string[]): Name {
  const last = words.at(-1) ?? '';
  if (words.length > 2 && SUFFIX.test(last)) return { ...nameOfWords(words.slice(0, -1)), suffix: last };
  const firstInitial = words.findIndex((word) => INITIALS.test(word));
  if (firstInitial > 0 && words.slice(firstInitial).every((word) => INITIALS.test(word))) {
    return { family: words.slice(0, firstInitial).join(' '), given: words.slice(firstInitial).join(' ') };
  }
  const isAllLowerCase = !/\p{Lu}/u.test(words.join(''));
  const particle = isAllLowerCase
    ? -1
    : words.findIndex((word, at) => isParticle(word) || (at > 0 && CAPITAL_PARTICLES.has(word)));
  // "y" and "i" join two family names: Ortega y Gasset.
  const start =
    particle < 0 ? words.length - 1 : particle - Number(particle > 1 && /^[yi]$/.test(words[particle] ?? ''));
  const given = words.slice(0, start).join(' ') || undefined;
  // A full stop after the last name of a list belongs to the sentence.
  return {
    family: words
      .slice(start)
      .join(' ')
      .replace(/(?<=\p{Ll}{2})\.$/u, given ? '' : '.'),
    given,
  };
}

/** Moves what people leave on the wrong side of the comma: "Plas, Femke van der" and "Pellham Jr., Otis". */
function nameOfHalves(familyHalf: string, givenHalf = ''): Name {
  const [family, given] = [familyHalf.split(' '), givenHalf.split(' ')];
  const endsInSuffix = (words: string[]): boolean => words.length > 1 && SUFFIX.test(words.at(-1) ?? '');
  // After a given name, "II" and "IV" may be initials.
  const suffix = [family, given]
    .find((words) => endsInSuffix(words) && (words === family || !/ I\w+$/.test(givenHalf)))
    ?.pop();
  while (given.length > 1 && /^\p{Lu}/u.test(givenHalf) && TRAILING_PARTICLE.test(given.at(-1) ?? ''))
    family.unshift(given.pop() ?? '');
  return compact({ family: family.join(' '), given: given.join(' ') || undefined, suffix });
}

/** MEDLINE's "Pereira VM", whose initials have no full stops to tell them by. */
export function parseMedlineName(printed: string): Name | undefined {
  return parseName(printed.includes(',') ? printed : printed.replace(/(?<=\p{Ll}) (\p{Lu}{1,4})( [JS]r)?$/u, ', $1$2'));
}

export function nameList(printed: string[], parse: (text: string) => Name | undefined = parseName): NameList {
  assertWithin(printed.length, LIMITS.authors + 1, 'authors');
  const texts = printed.map(plainFromHtml);
  return {
    names: texts.flatMap((text) => (OTHERS.test(text) ? [] : (parse(text) ?? []))),
    truncated: texts.some((text) => OTHERS.test(text)),
  };
}

/** A name as CSL and Crossref give it: in parts, as an organisation, or as one string. */
export function nameFromCsl(value: unknown): Name | undefined {
  if (typeof value === 'string') return parseName(plainFromHtml(value));
  const part = (...keys: string[]): string => plainFromHtml(textAt(value, ...keys) ?? '');
  const orcid = parseOrcid(textAt(value, 'ORCID', 'orcid'));
  const [literal, given] = [part('literal', 'name'), part('given')];
  const family = [part('dropping-particle'), part('non-dropping-particle'), part('family')]
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=\b[dl]['’]) /, '');
  if (!family) return literal || given ? compact({ literal: literal || given, orcid }) : undefined;
  const [familyHalf, givenHalf] = [withoutMarks(family), withoutMarks(given)];
  if (!familyHalf.text) return undefined;
  const name = nameOfHalves(familyHalf.text, givenHalf.text);
  return compact({ ...name, suffix: part('suffix') || name.suffix, marks: familyHalf.marks ?? givenHalf.marks, orcid });
}

export function namesFromCsl(values: unknown[]): NameList {
  return { names: values.flatMap((value) => nameFromCsl(value) ?? []) };
}

/** Adds identifiers to a name, if there is one. */
export function identified(name: Name | undefined, identifiers: Pick<Name, 'orcid' | 'dblp'>): Name[] {
  return name ? [compact({ ...name, ...identifiers })] : [];
}
