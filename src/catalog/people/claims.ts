import { uniqBy } from 'es-toolkit/array';
import { displayName } from '../../formats/fields/name-forms.ts';
import { type Name, readingsOf, type SourceRecord } from '../../formats/record.ts';
import { addTo, groupBy, sortBy } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';
import { fold, slugify } from '../../text/fold.ts';
import { nameMatcher } from '../merge/same-authors.ts';
import { type Credit, type Person, ROLES, type Work } from '../model.ts';
import type { SlugChoices, SlugClaim } from '../paths.ts';
import { withoutNativeName } from './spelling.ts';

/** A name on a work, credited with it or not. */
type Resolved = Credit & { work: Work };

/**
 * A person answers to each spelling in each record, since any of them was a page before a better record came. A name
 * whose bearer has no page, such as one who only edited a volume, leads to the index.
 */
export function claimsOf(
  people: Person[],
  works: Work[],
  resolved: Resolved[],
  formerPapers: SourceRecord[],
): SlugClaim<Person>[] {
  const byPerson = groupBy(resolved, ({ person }) => person);
  const ownSlugs = new Set(people.map(({ title }) => slugify(title)));
  const claims = new Map<Person | undefined, SlugClaim<Person>>();
  const unowned = distinct(formerPapers.flatMap(namesIn)).map(choicesOf);
  for (const owner of people) {
    const ownSlug = slugify(owner.title);
    const printed = ownNameFirst(byPerson.get(owner)?.map(({ name }) => name) ?? [], owner.title).map(choicesOf);
    // A member's slug is chosen, so their name needs no second choice.
    const choices = printed.some(([slug]) => slug === ownSlug)
      ? []
      : [owner.member ? [ownSlug] : choicesOf(owner.name)];
    for (const slugs of printed) {
      // A spelling that some person has for their own leads to that person alone.
      const isAnothers = slugs[0] !== ownSlug && ownSlugs.has(slugs[0] ?? '');
      (isAnothers ? unowned : choices).push(slugs);
    }
    claims.set(owner, { owner, choices, chosen: owner.member?.slug });
  }
  for (const [person, own] of byPerson) {
    if (claims.has(person)) continue;
    unowned.push(...distinct(own.map(({ name }) => name)).map(choicesOf));
    if (person.member) unowned.push([person.member.slug], [slugify(person.title)]);
  }
  // A name that no page shows must not contest the address of one that is shown.
  const shown = new Set([...claims.values()].flatMap(({ choices }) => choices.map(([slug]) => slug)));
  for (const [person, names] of supersededNames(works, resolved)) {
    for (const slugs of distinct(names).map(choicesOf)) {
      const owned = shown.has(slugs[0]) ? undefined : claims.get(person)?.choices;
      (owned ?? unowned).push(slugs);
    }
  }
  return [...claims.values(), { owner: undefined, choices: unowned }];
}

function namesIn(record: SourceRecord): Name[] {
  return readingsOf(record).flatMap((facts) => ROLES.flatMap((role) => facts[role]?.names ?? []));
}

/** The names in the records behind each work, where it may show others, by the person that each is, if any. */
function supersededNames(works: Work[], resolved: Resolved[]): Map<Person | undefined, Name[]> {
  const superseded = new Map<Person | undefined, Name[]>();
  const byWork = groupBy(resolved, ({ work }) => work);
  for (const work of works) {
    const { records, corrections } = work;
    if (records.flatMap(readingsOf).length === 1 && corrections.length === 0) continue;
    const personOfName = new Map(byWork.get(work)?.map(({ name, person }) => [name, person]));
    const match = nameMatcher([...personOfName.keys()]);
    for (const name of records.flatMap(namesIn)) addTo(superseded, personOfName.get(match(name) ?? {}), name);
  }
  return superseded;
}

function distinct(names: Name[]): Name[] {
  return uniqBy(names, (name) => `${displayName(name)}\n${name.namesake ?? name.orcid ?? name.dblp}`);
}

function ownNameFirst(names: Name[], title: string): Name[] {
  if (names.length === 1) return names;
  return sortBy(distinct(names), (name) => [
    Number(displayName(withoutNativeName(name)) !== title),
    Number(!name.namesake),
    Number(!name.orcid),
    displayName(name),
  ]);
}

function choicesOf(name: Name): SlugChoices {
  const slug = slugify(displayName(withoutNativeName(name)));
  return [slug, `${slug}-${name.namesake ?? digest(name.orcid ?? name.dblp ?? fold(displayName(name)), 4)}`];
}
