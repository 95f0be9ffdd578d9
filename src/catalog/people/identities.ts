import { addTo, groupBy, sortBy, unique } from '../../support/collections.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { areCompatible, fullestFirst, type Spelling } from './spelling.ts';

/** A name on one paper, or a name that content/people/ declares. */
export interface Mention {
  spelling: Spelling;
  /** Such as "orcid 0000-…" or "member nell-oduya". Two different identifiers of one kind are two people. */
  identifiers: string[];
  /** Two names on one paper are two people. Absent for a declared name. */
  paper?: object;
}

/** Mentions that are known to be one person. */
export interface Identity {
  mentions: Mention[];
  /** Fullest first. */
  spellings: Spelling[];
  identifiers: string[];
  papers: Set<object>;
  /** Set where the name could be any of several people. */
  candidates?: Identity[];
}

const kindOf = (identifier: string): string => identifier.slice(0, identifier.indexOf(' '));

/** Joins by identifier and by equal spelling first. Then each short spelling joins the one person it can be. */
export function identify(mentions: Mention[]): Identity[] {
  const units = sortBy(certainGroups(mentions), ({ spellings: [best], identifiers }) => {
    const keys = best ? fullestFirst(best) : [];
    return [...keys.slice(0, 3), Number(identifiers.length === 0), ...keys.slice(3), identifiers.join()];
  });
  const unitsByBlock = groupBy(units, ({ spellings: [best] }) => best && initialBlock(best));
  const identities: Identity[] = [];
  const index = new Map<string, Identity[]>();
  for (const unit of units) {
    const candidates = candidatesFor(unit, index);
    const [only] = candidates;
    const rivals = only && candidates.length === 1 ? rivalsFor(unit, only, unitsByBlock) : [];
    const identity = only && candidates.length === 1 && rivals.length === 0 ? absorb(only, unit) : unit;
    if (identity === unit) identities.push(unit);
    const isDeclared = unit.identifiers.some((identifier) => kindOf(identifier) === 'member');
    if (candidates.length > 1 && (unit.identifiers.length === 0 || isDeclared)) unit.candidates = candidates;
    if (unit.candidates && !isDeclared) continue;
    for (const block of unique(unit.spellings.flatMap(blocksOf)))
      if (index.get(block)?.at(-1) !== identity) addTo(index, block, identity);
  }
  return identities;
}

function certainGroups(mentions: Mention[]): Identity[] {
  const sets = new DisjointSets<string>();
  const declarers = new Map<string, string[]>();
  for (const { spelling, identifiers, paper } of mentions) {
    for (const aliases of [spelling.keys, identifiers]) for (const alias of aliases) sets.join(aliases[0] ?? '', alias);
    if (!paper) for (const key of spelling.keys) addTo(declarers, key, identifiers[0] ?? '');
  }
  const groupOf = ({ spelling: { keys }, identifiers }: Mention): string => {
    const members =
      identifiers.length > 0 || declarers.size === 0 ? [] : unique(keys.flatMap((key) => declarers.get(key) ?? []));
    return sets.find(identifiers[0] ?? (members.length === 1 ? members[0] : undefined) ?? keys[0] ?? '');
  };
  return Array.from(groupBy(mentions, groupOf).values(), (group) => ({
    mentions: group,
    spellings: sortBy(unique(group.map(({ spelling }) => spelling)), fullestFirst),
    identifiers: unique(group.flatMap(({ identifiers }) => identifiers)).sort(),
    papers: new Set(unique(group.map(({ paper }) => paper))),
  }));
}

const initialBlock = ({ family, given }: Spelling): string => `${family}/${given[0]?.[0]}`;
const nameBlock = (spelling: Spelling): string =>
  spelling.firstName ? `${spelling.family}/${spelling.firstName}` : initialBlock(spelling);
const blocksOf = (spelling: Spelling): string[] => [...spelling.keys, initialBlock(spelling), nameBlock(spelling)];

function candidatesFor(unit: Identity, index: Map<string, Identity[]>): Identity[] {
  const [best] = unit.spellings;
  // Most names are the first of their kind.
  if (!best || !unit.spellings.some((spelling) => blocksOf(spelling).some((block) => index.has(block)))) return [];
  const couldBe = (other: Identity): boolean =>
    !unit.identifiers.some((own) =>
      other.identifiers.some((theirs) => kindOf(own) === kindOf(theirs) && own !== theirs),
    ) && ![...unit.papers].some((paper) => other.papers.has(paper));
  // An equal spelling settles it, unless it is mere initials that nobody declared.
  const declared = unit.mentions.filter(({ paper }) => !paper).map(({ spelling }) => spelling);
  const settling = unit.spellings.filter(
    (spelling) => spelling.firstName ?? (spelling.given.length === 0 || declared.includes(spelling)),
  );
  const equal = unique(settling.flatMap(({ keys }) => keys.flatMap((key) => index.get(key) ?? []))).filter(couldBe);
  if (equal.length > 0) return equal;
  return unique(index.get(nameBlock(best)) ?? []).filter((other) => isCompatibleWith(best, other) && couldBe(other));
}

/** A declared alias, such as a former name, need not look like the rest. */
function isCompatibleWith(spelling: Spelling, { spellings }: Identity): boolean {
  const relatives = spellings.filter((other) => initialBlock(other) === initialBlock(spelling));
  return relatives.length > 0 && relatives.every((other) => areCompatible(spelling, other));
}

/** "N. B. Oduya" can be "Nell Oduya", but not when "N. C. Oduya" can be too. */
function rivalsFor(unit: Identity, candidate: Identity, unitsByBlock: Map<string, Identity[]>): Identity[] {
  const [best] = unit.spellings;
  if (!best || candidate.spellings.some(({ given }) => given.length >= best.given.length)) return [];
  return (unitsByBlock.get(initialBlock(best)) ?? []).filter(
    ({ spellings: [other] }) =>
      other && other.given.length > 1 && !areCompatible(other, best) && isCompatibleWith(other, candidate),
  );
}

function absorb(identity: Identity, unit: Identity): Identity {
  for (const mention of unit.mentions) identity.mentions.push(mention);
  for (const paper of unit.papers) identity.papers.add(paper);
  identity.spellings = unique([...identity.spellings, ...unit.spellings]);
  identity.identifiers = unique([...identity.identifiers, ...unit.identifiers]);
  return identity;
}
