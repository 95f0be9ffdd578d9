import { displayName } from '../../formats/fields/name-forms.ts';
import type { Name } from '../../formats/record.ts';
import { addTo, sortBy, uniqueBy } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';
import { fold, slugify } from '../../text/fold.ts';
import { nameMatcher } from '../merge/combine.ts';
import { creditsOf, type Person, ROLES, type Work } from '../model.ts';
import type { Claim, Ladder } from '../paths.ts';

/** A person answers to each spelling in each record, since any of them was a page before a better record came. */
export function claimsOf(people: Person[], works: Work[]): Claim<Person>[] {
  const printedNames = namesByPerson(works);
  const homes = new Map<Person | undefined, string>(people.map((person) => [person, slugify(person.title)]));
  const taken = new Set(homes.values());
  return [...people, undefined].map((owner) => {
    const home = homes.get(owner);
    const ladders = ownNameFirst(printedNames.get(owner) ?? [], owner?.title).map(ladderOf);
    if (owner && !ladders.some(([slug]) => slug === home)) ladders.unshift(ladderOf(owner.name));
    // A spelling that some person has for their own leads to that person alone.
    const free = ladders.filter(([slug = '']) => slug === home || !taken.has(slug));
    return { owner, ladders: uniqueBy(free, (ladder) => ladder.at(-1)), chosen: owner?.member?.slug };
  });
}

/** A name that only a lesser record prints belongs to nobody. */
function namesByPerson(works: Work[]): Map<Person | undefined, Name[]> {
  const names = new Map<Person | undefined, Name[]>();
  for (const work of works) {
    const credits = creditsOf(work);
    for (const { name, person } of credits) addTo(names, person, name);
    if (work.records.length === 1 && work.corrections.length === 0) continue;
    const personOfName = new Map(credits.map(({ name, person }) => [name, person]));
    const match = nameMatcher([...personOfName.keys()]);
    const printed = work.records.flatMap(({ facts }) => ROLES.flatMap((role) => facts[role]?.names ?? []));
    for (const name of printed) addTo(names, personOfName.get(match(name) ?? {}), name);
  }
  return names;
}

function ownNameFirst(names: Name[], title: string | undefined): Name[] {
  if (names.length === 1) return names;
  const distinct = uniqueBy(names, (name) => `${displayName(name)}\n${name.namesake ?? name.orcid ?? name.dblp}`);
  return sortBy(distinct, (name) => [
    Number(displayName(name) !== title),
    Number(!name.namesake),
    Number(!name.orcid),
    displayName(name),
  ]);
}

function ladderOf(name: Name): Ladder {
  const printed = displayName(name);
  const slug = slugify(printed);
  return [slug, `${slug}-${name.namesake ?? digest(name.orcid ?? name.dblp ?? fold(printed), 4)}`];
}
