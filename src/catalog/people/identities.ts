import { addTo, groupBy, unique } from '../../support/collections.ts';
import type { Identity, Mention } from './identity.ts';
import { areCompatible, type Spelling } from './spelling.ts';
import { joinTypos } from './typos.ts';
import { type Variant, variantsOf } from './variants.ts';

/**
 * Works out who is who. Identifiers and equal spellings are certain. Each shorter spelling then joins the one person
 * that it can be. Last come typos, which may leave only one person for a name that was ambiguous.
 */
export function identify(mentions: Mention[]): Identity[] {
  const variants = variantsOf(mentions);
  const current = (): Identity[] => unique(variants.map(({ identity }) => identity.current));
  const matcher = new Matcher(variants);
  const ambiguous = variants.filter((variant) => !matcher.place(variant));
  joinTypos(current());
  for (const variant of ambiguous) {
    if (variant.identity.candidates.length > 1) continue;
    variant.identity.ambiguity = undefined;
    matcher.place(variant);
  }
  return current();
}

/**
 * Spellings of one name that all fit together, such as "Nell B. Oduya", "Nell Oduya" and "N. Oduya". A person with a
 * former name has two of these, so that declaring one name changes nothing for the other.
 */
interface NameGroup {
  identity: Identity;
  spellings: Spelling[];
  isPrinted: boolean;
  /** The groups between which its name could not choose. */
  couldBe: NameGroup[];
}

export const initialBlock = ({ family, given }: Spelling): string => `${family}/${given[0]?.[0]}`;
const nameBlock = (spelling: Spelling): string =>
  spelling.firstName ? `${spelling.family}/${spelling.firstName}` : initialBlock(spelling);
const blocksOf = (spelling: Spelling): string[] => [...spelling.keys, initialBlock(spelling), nameBlock(spelling)];

function fitsGroup(spelling: Spelling, { spellings }: NameGroup): boolean {
  const relatives = spellings.filter((other) => initialBlock(other) === initialBlock(spelling));
  return relatives.length > 0 && relatives.every((other) => areCompatible(spelling, other));
}

/** On a group's own site, "N. B. Oduya" is its member Nell Beth Oduya, unless another Oduya is known to have the B. */
function preferringMember(groups: NameGroup[], { given }: Spelling): NameGroup[] {
  const fullest = groups.filter(({ spellings }) => spellings.some((other) => other.given.length >= given.length));
  return fullest.length === 1 && fullest[0]?.identity.current.identifier('member') ? fullest : groups;
}

/** Takes variants from the fullest to the shortest, and matches each with those before it. */
class Matcher {
  private readonly groups = new Map<string, NameGroup[]>();
  private readonly variants: Map<string, Variant[]>;

  constructor(variants: Variant[]) {
    this.variants = groupBy(variants, ({ best }) => initialBlock(best));
  }

  /** False for a name that could be several people, and so must draw no other name to it. */
  place(variant: Variant): boolean {
    const { best, spellings, isPrinted } = variant;
    const own = variant.identity.current;
    const matches = this.matchesFor(variant, own);
    const candidates = unique(matches.map(({ identity }) => identity.current));
    let group = matches.find(({ identity }) => identity.current === own);
    if (!group && candidates.length > 1) {
      if (own.identifiers.length === 0 || variant.isDeclared) own.ambiguity = { spelling: best, candidates };
      if (own.identifiers.length === 0) return false;
    } else if (!group && matches[0] && !this.hasRival(variant, matches[0])) {
      group = matches[0];
      group.identity.current.absorb(own);
    }
    // What is only declared must not narrow the choice for names that papers print.
    if (group && isPrinted) Object.assign(group, { isPrinted, spellings: unique([...group.spellings, ...spellings]) });
    group ??= { identity: own, spellings, isPrinted, couldBe: candidates.length > 1 ? matches : [] };
    for (const block of unique(spellings.flatMap(blocksOf)))
      if (this.groups.get(block)?.at(-1) !== group) addTo(this.groups, block, group);
    return true;
  }

  private matchesFor({ best, spellings, isDeclared, isMainName }: Variant, own: Identity): NameGroup[] {
    const isOtherInitials = best.firstName === undefined && !isMainName;
    const isPossible = ({ identity: { current: other }, isPrinted }: NameGroup): boolean =>
      other === own ? isPrinted : own.couldBe(other) && !(isOtherInitials && haveOtherFirstNames(own, other));
    const groupsIn = (blocks: string[]): NameGroup[] => unique(blocks.flatMap((block) => this.groups.get(block) ?? []));
    // An equal spelling settles it, unless it is mere initials that nobody declared.
    const settles = best.firstName !== undefined || best.given.length === 0 || isDeclared;
    const equal = settles ? groupsIn(spellings.flatMap(({ keys }) => keys)).filter(isPossible) : [];
    if (equal.length > 0) return equal;
    const fitting = groupsIn([nameBlock(best)]).filter((group) => fitsGroup(best, group) && isPossible(group));
    // Someone who may be any of several people is no further person beside them.
    const distinct = fitting.filter(({ couldBe }) => !couldBe.some((other) => fitting.includes(other)));
    return distinct.some(({ identity }) => identity.current === own) ? distinct : preferringMember(distinct, best);
  }

  /**
   * "N. B. Oduya" can be "Nell Oduya", but not when "N. C. Oduya" can be too. Nor can the Wei Lin of one ORCID iD be
   * "Wei Q. Lin" when the Wei Lin of another can.
   */
  private hasRival({ best: spelling, identity }: Variant, group: NameGroup): boolean {
    const [own, candidate] = [identity.current, group.identity.current];
    const addsMiddleName = group.spellings.every(({ given }) => given.length < spelling.given.length);
    const addsIdentifier = own.identifiers.length > 0 && !own.identifier('member');
    const hasOtherMiddleName = ({ best, isPrinted, identity }: Variant): boolean =>
      best.given.length > 1 && !areCompatible(best, spelling) && (isPrinted || identity.current !== candidate);
    const hasOtherIdentifier = ({ best, identity: { current } }: Variant): boolean =>
      best.keys[0] === spelling.keys[0] &&
      !current.identifier('member') &&
      own.contradicts(current) &&
      !candidate.contradicts(current);
    const others = addsMiddleName || addsIdentifier ? (this.variants.get(initialBlock(spelling)) ?? []) : [];
    return others.some(
      (other) =>
        ((addsMiddleName && hasOtherMiddleName(other)) || (addsIdentifier && hasOtherIdentifier(other))) &&
        fitsGroup(other.best, group),
    );
  }
}

/** Mira Quill, who was once "M. Halvorsen", is not Max Halvorsen. */
function haveOtherFirstNames(a: Identity, b: Identity): boolean {
  const [ofA = [], ofB = []] = [a, b].map(({ spellings }) => unique(spellings.map(({ firstName }) => firstName)));
  return ofA.length > 0 && ofB.length > 0 && !ofA.some((name) => ofB.includes(name));
}
