import { displayName, splitParticles } from '../../formats/fields/name-forms.ts';
import type { Name, SourceRecord } from '../../formats/record.ts';
import { groupBy, sortBy, unique } from '../../support/collections.ts';
import type { Diagnostic } from '../../support/diagnostic.ts';
import { fold } from '../../text/fold.ts';
import type { RecordIndex } from '../record-index.ts';
import type { Member } from '../declarations.ts';
import { hasProfile, type Person, type Redirect, type Work } from '../model.ts';
import { assignPaths } from '../paths.ts';
import { claimsOf } from './claims.ts';
import { identify } from './identities.ts';
import type { Identity, Mention } from './identity.ts';
import { Mentions, type Signature } from './mentions.ts';
import { reportAmbiguity, reportTypo } from './reports.ts';
import { fullestFirst, typingFlaws, withoutNativeName } from './spelling.ts';
import { trialOn } from './trial.ts';

/**
 * Resolves every name on every work to a person, and fills in the works' credits. `formerPapers` are records that were
 * papers, and gave people pages, until another file made them crossref parents.
 */
export function resolvePeople(
  works: Work[],
  members: Member[],
  index: RecordIndex,
  diagnostics: Diagnostic[],
  formerPapers: SourceRecord[],
): { people: Person[]; redirects: Redirect<Person>[] } {
  const mentions = new Mentions(works);
  const signatures = works.flatMap((work) => mentions.signaturesOn(work, members, diagnostics));
  const declared = members.flatMap((member) => mentions.declaredBy(member));
  const all = [...declared, ...signatures.map(({ mention }) => mention)];
  const identities = identify(all);

  const persons = new Map(identities.map((identity) => [identity, personOf(identity, members, mentions)]));
  const personOfMention = new Map<Mention, Person>();
  for (const [identity, person] of persons)
    for (const mention of identity.mentions) personOfMention.set(mention, person);
  const resolved = signatures.map((signature) =>
    Object.assign(signature, { person: personOfMention.get(signature.mention) as Person }),
  );
  const typos = new Set(identities.flatMap((identity) => identity.typos));
  for (const { work, role, name, person, mention } of resolved.filter(isCredited)) {
    work[role].push({ name, person });
    if (person.works.at(-1) !== work) person.works.push(work);
    if (typos.has(mention.spelling)) diagnostics.push(reportTypo(mention.spelling, person, work));
  }

  const isListed = (person: Person): boolean => person.works.length > 0 || hasProfile(person);
  const people = sortBy([...persons.values()].filter(isListed), filingKeys);
  const redirects = assignPaths('authors', claimsOf(people, works, resolved, formerPapers));
  const wouldSplit = trialOn(mentions, () => all);
  for (const [identity, person] of persons) {
    const candidates = unique(identity.candidates.map((candidate) => persons.get(candidate)));
    if (identity.ambiguity && candidates.length > 1 && person.works.length > 0)
      diagnostics.push(reportAmbiguity(identity.ambiguity.spelling, person, candidates, index, wouldSplit));
  }
  return { people, redirects };
}

/** Editing a volume is not writing the papers in it. Only the volume itself is its editors' work. */
function isCredited({ role, work: { facts } }: Signature): boolean {
  return role === 'authors' || !facts.authors || facts.type === 'book';
}

/** People are filed under their family name without its particles. */
export function filingKeys({ name, title }: Pick<Person, 'name' | 'title'>): string[] {
  return [fold(splitParticles(name.family ?? title)[1]), fold(name.given ?? ''), title, name.namesake ?? ''];
}

function personOf(identity: Identity, members: Member[], mentions: Mentions): Person {
  const memberSlug = identity.identifier('member');
  const member = memberSlug === undefined ? undefined : members.find(({ slug }) => slug === memberSlug);
  const { family, given, suffix, literal } = member ? mentions.read(member.name) : usualName(identity);
  const name = { family, given, suffix, literal, namesake: identity.identifier('namesake')?.slice(-4) };
  const title = member?.name ?? displayName(withoutNativeName(name));
  const printed = unique(identity.mentions.map(({ spelling, byline }) => byline && spelling.printed));
  return {
    path: '',
    title,
    name,
    spellings: printed.filter((spelling) => spelling !== title).sort(),
    orcid: member?.orcid ?? identity.identifier('orcid'),
    dblp: member?.dblp ?? identity.identifier('dblp'),
    member,
    works: [],
  };
}

/** The commonest of the spellings that give a first name, with its accents, and then as it is most often typed. */
function usualName({ spellings, mentions, typos }: Identity): Name {
  if (spellings.length === 1) return spellings[0]?.name ?? {};
  const spelledOut = mentions.map(({ spelling }) => spelling).filter(({ firstName }) => firstName);
  const byKey = groupBy(spelledOut, ({ keys }) => keys[0]);
  const byPrint = groupBy(spelledOut, ({ printed }) => printed);
  const [usual] = sortBy(sortBy(spellings, fullestFirst), (spelling) => [
    Number(typos.includes(spelling)),
    -(byKey.get(spelling.keys[0] ?? '')?.length ?? 0),
    ...typingFlaws(spelling.printed),
    -(byPrint.get(spelling.printed)?.length ?? 0),
  ]);
  return usual?.name ?? {};
}
