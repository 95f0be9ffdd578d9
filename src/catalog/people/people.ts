import { displayName, invertedName, splitParticles } from '../../formats/fields/name-forms.ts';
import { parseName } from '../../formats/fields/names.ts';
import type { Name } from '../../formats/record.ts';
import { sortBy, tally, unique, uniqueBy } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { digest } from '../../support/digest.ts';
import { didYouMean } from '../../support/nearest.ts';
import { quote } from '../../support/phrases.ts';
import { fold, slugify } from '../../text/fold.ts';
import type { RecordIndex } from '../corrections.ts';
import type { Member } from '../declarations.ts';
import { correctionFix, yamlValue } from '../fixes.ts';
import { nameMatcher } from '../merge/combine.ts';
import { creditsOf, type Person, placeOf, type Signpost, type Work } from '../model.ts';
import { assignPaths, type Claim, type Ladder } from '../paths.ts';
import { identify, type Identity, type Mention } from './identities.ts';
import { spell, type Spelling } from './spelling.ts';

const ROLES = ['authors', 'editors'] as const;

/** Resolves every name on every work to a person, and fills in the works' credits. */
export function resolvePeople(
  works: Work[],
  members: Member[],
  index: RecordIndex,
  diagnostics: Diagnostic[],
): { people: Person[]; signposts: Signpost<Person>[] } {
  const mentionOf = mentionMaker();
  const credited = works.flatMap((work) => {
    const pins = pinsOf(work, members, diagnostics);
    return ROLES.flatMap((role) =>
      (work.facts[role]?.names ?? []).map((name) => ({
        work,
        role,
        name,
        mention: mentionOf(name, work, pins.get(name)),
      })),
    );
  });
  const declared = members.flatMap((member) =>
    [member.name, ...member.aliases].map((text) =>
      mentionOf({ ...nameIn(text), orcid: member.orcid, dblp: member.dblp }, undefined, member),
    ),
  );
  const identities = identify([...declared, ...credited.map(({ mention }) => mention)]);

  const persons = new Map(identities.map((identity) => [identity, personOf(identity, members)]));
  const personOfMention = new Map(
    [...persons].flatMap(([{ mentions }, person]) => mentions.map((mention) => [mention, person] as const)),
  );
  for (const { work, role, name, mention } of credited) {
    const person = personOfMention.get(mention) as Person;
    work[role].push({ name, person });
    if (person.works.at(-1) !== work) person.works.push(work);
  }
  for (const [{ candidates }, person] of persons) {
    if (candidates && person.works[0])
      diagnostics.push(
        reportAmbiguity(person, unique(candidates.map((candidate) => persons.get(candidate))), person.works[0], index),
      );
  }
  const people = sortBy(
    [...persons.values()].filter(({ works: own, member }) => own.length > 0 || member?.status !== 'external'),
    filingKeys,
  );
  return { people, signposts: assignPaths('authors', claimsOf(people, works)) };
}

/** People are filed under their family name without its particles. */
export function filingKeys({ name, title }: Person): string[] {
  return [fold(splitParticles(name.family ?? title)[1]), fold(name.given ?? ''), title, name.namesake ?? ''];
}

function nameIn(text: string): Name {
  return parseName(text) ?? { literal: text };
}

/** Each distinct spelling is taken apart once. */
function mentionMaker(): (name: Name, paper?: Work, pin?: Member | Name) => Mention {
  const spellings = new Map<string, Spelling>();
  return (printed, paper, pin) => {
    const name = pin && !('slug' in pin) ? pin : printed;
    const id = invertedName(name) + (name.literal === undefined ? '' : '\n');
    const spelling = spellings.get(id) ?? spell(name);
    spellings.set(id, spelling);
    const member = pin && 'slug' in pin ? pin.slug : undefined;
    // A pin overrules the source, whose identifier may be the very mistake.
    const { orcid, dblp, namesake } = member && paper ? ({} as Name) : name;
    const identifiers = [
      member && `member ${member}`,
      orcid && `orcid ${orcid}`,
      dblp && `dblp ${dblp}`,
      namesake && `namesake ${spelling.keys[0]} ${namesake}`,
    ];
    return { spelling, identifiers: identifiers.filter((identifier) => identifier !== undefined), paper };
  };
}

function pinsOf(work: Work, members: Member[], diagnostics: Diagnostic[]): Map<Name, Member | Name> {
  const pins = new Map<Name, Member | Name>();
  for (const correction of work.corrections) {
    const names = ROLES.flatMap((role) => work.facts[role]?.names ?? []);
    for (const [printed, target] of Object.entries(correction.people)) {
      const name = names.find((candidate) => fold(displayName(candidate)) === fold(displayName(nameIn(printed))));
      const person =
        members.find(({ slug, name: full }) => slug === target || full === target) ??
        (/^[a-z\d-]+$/.test(target) ? undefined : nameIn(target));
      const problem = name
        ? `No file in content/people/ is called ${quote(target)}.${didYouMean(
            target,
            members.map(({ slug }) => slug),
          )}`
        : `${quote(printed)} is not an author of this paper.${didYouMean(printed, names.map(displayName))}`;
      if (name && person) pins.set(name, person);
      else diagnostics.push(diagnose('unmatched-correction', correction, problem));
    }
  }
  return pins;
}

function personOf({ spellings, identifiers, mentions }: Identity, members: Member[]): Person {
  const identifier = (kind: string): string | undefined =>
    identifiers.find((id) => id.startsWith(`${kind} `))?.slice(kind.length + 1);
  const member = members.find(({ slug }) => slug === identifier('member'));
  const name = member ? nameIn(member.name) : usualName(spellings, mentions);
  const title = member?.name ?? displayName(name);
  const printed = unique(mentions.map(({ spelling, paper }) => paper && spelling.printed));
  return {
    path: '',
    title,
    name: {
      family: name.family,
      given: name.given,
      suffix: name.suffix,
      literal: name.literal,
      namesake: identifier('namesake')?.slice(-4),
    },
    spellings: printed.filter((spelling) => spelling !== title).sort(),
    orcid: member?.orcid ?? identifier('orcid'),
    dblp: member?.dblp ?? identifier('dblp'),
    member,
    works: [],
  };
}

/** The commonest of the spellings that give a first name, typed at its best. */
function usualName(spellings: Spelling[], mentions: Mention[]): Name {
  const spelledOut = mentions.filter(({ spelling }) => spelling.firstName);
  const counts = new Map(
    tally(spelledOut.map(({ spelling }) => spelling.keys[0])).map(({ item, count }) => [item, count]),
  );
  return sortBy(spellings, ({ keys }) => -(counts.get(keys[0] ?? '') ?? 0))[0]?.name ?? {};
}

function reportAmbiguity(person: Person, candidates: Person[], work: Work, index: RecordIndex): Diagnostic {
  const labels = candidates.map(({ title, name, orcid }) =>
    title === person.title ? `${title} (${name.namesake ?? orcid ?? 'another'})` : title,
  );
  const more = labels.length > 6 ? `, or ${labels.length - 6} others` : '';
  const reference = work.records[0] ? index.referenceTo(work.records[0], work.records) : work.key;
  const pin = `  ${yamlValue(person.title)}: ${yamlValue(candidates[0]?.member?.slug ?? candidates[0]?.title ?? '')} # whichever is right`;
  return diagnose(
    'ambiguous-name',
    placeOf(work),
    `${quote(person.title)} could be ${labels.slice(0, 6).join(' or ')}${more}.`,
    correctionFix(work.title, reference, 'people:', pin),
  );
}

function ladderOf(name: Name): Ladder {
  const printed = displayName(name);
  const slug = slugify(printed);
  return [slug, `${slug}-${name.namesake ?? digest(name.orcid ?? name.dblp ?? fold(printed), 4)}`];
}

/** A person answers to each spelling in each record, since any of them was a page before a better record came. */
function claimsOf(people: Person[], works: Work[]): Claim<Person>[] {
  const names = new Map<Person | undefined, Map<string, Name>>();
  const claim = (person: Person | undefined, name: Name): void => {
    const own = names.get(person) ?? new Map<string, Name>();
    names.set(person, own.set([displayName(name), name.namesake, name.orcid, name.dblp].join('\n'), name));
  };
  for (const work of works) {
    const credits = creditsOf(work);
    for (const { name, person } of credits) claim(person, name);
    if (work.records.length === 1 && work.corrections.length === 0) continue;
    const personOfName = new Map(credits.map(({ name, person }) => [name, person]));
    const match = nameMatcher([...personOfName.keys()]);
    const printed = work.records.flatMap(({ facts }) => ROLES.flatMap((role) => facts[role]?.names ?? []));
    for (const name of printed) claim(personOfName.get(match(name) ?? {}), name);
  }
  // A spelling that some person has for their own leads to that person alone.
  const ownSlugs = new Map(people.map((person) => [slugify(person.title), person]));
  const laddersFor = (person: Person | undefined): Ladder[] => {
    const ladders = sortBy(names.get(person)?.values() ?? [], (name) => [
      Number(displayName(name) !== person?.title),
      Number(!name.namesake),
      Number(!name.orcid),
      displayName(name),
    ]).map(ladderOf);
    const home = person && slugify(person.title);
    const own = person && !ladders.some(([slug]) => slug === home) ? [ladderOf(person.name)] : [];
    return uniqueBy([...own, ...ladders], (ladder) => ladder.at(-1)).filter(
      ([slug = '']) => slug === home || !ownSlugs.has(slug),
    );
  };
  return [...people, undefined].map((person) => ({
    owner: person,
    ladders: laddersFor(person),
    chosen: person?.member?.slug,
  }));
}
