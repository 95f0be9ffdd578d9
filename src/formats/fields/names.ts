import { compact } from '../../support/collections.ts';
import { assertWithin, LIMITS } from '../../support/limits.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import type { Name, NameList } from '../record.ts';
import { textAt } from '../syntax/data.ts';
import { parseOrcid } from './identifiers.ts';
import { splitScripts, withMendedLetters, withoutAsides } from './names/asides.ts';
import { withoutDegrees } from './names/degrees.ts';
import { separateLine, styleOf } from './names/lists.ts';
import { isTeam } from './names/organisations.ts';
import { nameOfHalves, readName } from './names/parse.ts';
import { isUnnamed, listOfNames } from './names/unnamed.ts';
import { hasInitials } from './names/words.ts';

/** Reads one name in any usual order: "Femke van der Plas", "Pellham, Jr., Otis", "Oduya NK", "林小舟". */
export function parseName(printed: string): Name | undefined {
  return readName(printed, undefined);
}

/** Reads a name from a source that is known to put initials last, so that "Wang LI" has two. */
export function parseMedlineName(printed: string): Name | undefined {
  return readName(printed, 'vancouver');
}

/** Reads a list that has one name to a line, or should have. */
export function nameList(lines: string[], parse?: (text: string) => Name | undefined): NameList {
  assertWithin(lines.length, LIMITS.authors + 1, 'authors');
  const texts = lines.map(plainFromHtml).flatMap(separateLine);
  const style = styleOf(texts);
  return listOfNames(
    texts.map((text) => ({ name: parse ? parse(text) : readName(text, style), isUnnamed: isUnnamed(text) })),
  );
}

/** INSPIRE's `collaboration = "REEDEX, SILTCAM"` as two authors. */
export function collaborationsIn(field: string | undefined): NameList | undefined {
  const teams = field?.split(/[,;] ?| and /).filter(Boolean);
  return teams && { names: teams.map((team) => ({ literal: isTeam(team) ? team : `${team} Collaboration` })) };
}

/** The parts of a name as CSL and Crossref give it. */
function cslParts(value: unknown): Record<'family' | 'given' | 'suffix' | 'literal', string> {
  const part = (...keys: string[]): string => plainFromHtml(textAt(value, ...keys) ?? '');
  const family = [part('dropping-particle'), part('non-dropping-particle'), part('family')]
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=\b[dl]['’]) /, '');
  return { family, given: part('given'), suffix: part('suffix'), literal: part('literal', 'name') };
}

function standsForUnnamed(value: unknown): boolean {
  if (typeof value === 'string') return isUnnamed(value);
  const { family, given, literal } = cslParts(value);
  return isUnnamed(family ? `${given} ${family}`.trim() : literal || given);
}

/** A name as CSL and Crossref give it: in parts, as an organisation, or as one string. */
export function nameFromCsl(value: unknown): Name | undefined {
  if (typeof value === 'string') return parseName(plainFromHtml(value));
  if (standsForUnnamed(value)) return undefined;
  const { family, given, suffix, literal } = cslParts(value);
  const orcid = parseOrcid(textAt(value, 'ORCID', 'orcid'));
  if (!family) return literal || given ? compact({ literal: literal || given, orcid }) : undefined;
  // Publishers' forms make a consortium fill in a family name too.
  if (isTeam(family) && !hasInitials(given)) return { literal: `${given} ${family}`.trim() };
  const [familyHalf, givenHalf] = [withoutAsides(withMendedLetters(family)), withoutAsides(withMendedLetters(given))];
  if (!familyHalf.text) return undefined;
  const [latin, native] = splitScripts(`${familyHalf.text}, ${givenHalf.text}`);
  const halves = native ? latin.split(', ') : [familyHalf.text, givenHalf.text];
  const [ownFamily = '', ownGiven = ''] = withoutDegrees(halves, undefined);
  const name = nameOfHalves(ownFamily, native ? `${ownGiven} (${native})` : ownGiven);
  return compact({ ...name, suffix: suffix || name.suffix, marks: familyHalf.marks ?? givenHalf.marks, orcid });
}

export function namesFromCsl(values: unknown[]): NameList {
  return listOfNames(
    values.map((value) => {
      const name = nameFromCsl(value);
      return { name, isUnnamed: !name && standsForUnnamed(value) };
    }),
  );
}

export function joinNameLists(lists: NameList[]): NameList {
  return { names: lists.flatMap(({ names }) => names), truncated: lists.some(({ truncated }) => truncated) };
}

/** Reads a list whose every item is one person, with their identifiers. */
export function identifiedNames(people: ({ printed: string } & Pick<Name, 'orcid' | 'dblp'>)[]): NameList {
  const plain = people.map((person) => ({ ...person, printed: plainFromHtml(person.printed) }));
  return {
    names: plain.flatMap(({ printed, ...identifiers }) => identified(parseName(printed), identifiers)),
    truncated: plain.some(({ printed }) => isUnnamed(printed)),
  };
}

/** Adds identifiers to a name, if there is one. */
export function identified(name: Name | undefined, identifiers: Pick<Name, 'orcid' | 'dblp'>): Name[] {
  return name ? [compact({ ...name, ...identifiers })] : [];
}
