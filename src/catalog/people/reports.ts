import { displayName } from '../../formats/fields/name-forms.ts';
import { parseName } from '../../formats/fields/names.ts';
import { unique } from '../../support/collections.ts';
import { type Diagnostic, diagnose, type Fix } from '../../support/diagnostic.ts';
import { digest } from '../../support/digest.ts';
import { quote } from '../../support/phrases.ts';
import { slugify } from '../../text/fold.ts';
import type { RecordIndex } from '../record-index.ts';
import { frontMatterFix, newFileFix, paperFix, yamlValue } from '../fixes.ts';
import { type Person, placeOf, slugOf, type Work } from '../model.ts';
import { typoBetween } from './near-names.ts';
import { spell, type Spelling } from './spelling.ts';
import type { Trial } from './trial.ts';

const MOST_CANDIDATES = 6;

export function reportTypo({ printed }: Spelling, person: Person, work: Work): Diagnostic {
  const reading = `${quote(printed)} is read as a typo of ${person.title}, who has the same co-authors.`;
  return diagnose('mended', placeOf(work), `${reading} If it is someone else, give them a file in content/people/.`);
}

/** The fix chooses the first candidate, as an example. `person` has at least one work. */
export function reportAmbiguity(
  { printed }: Spelling,
  person: Person,
  candidates: Person[],
  index: RecordIndex,
  wouldSplit: Trial,
): Diagnostic {
  const [[work], [example]] = [person.works as [Work], candidates as [Person]];
  const isNamesake = (one: Person): boolean =>
    [person, ...candidates].some((other) => other !== one && other.title === one.title);
  const labels = candidates.map((one) => (isNamesake(one) ? `${one.title} (${distinctionOf(one)})` : one.title));
  const more = labels.length > MOST_CANDIDATES ? `, or ${labels.length - MOST_CANDIDATES} others` : '';
  const message = `${quote(printed)} could be ${labels.slice(0, MOST_CANDIDATES).join(' or ')}${more}.`;
  // A pin holds for one paper, and needs a name that is one person's.
  const canPin = person.works.length === 1 && !person.member && (example.member ?? !isNamesake(example));
  const fix = canPin
    ? pinFix(work, printed, example, index)
    : aliasFix(example, person, wouldSplit, 'whichever is right');
  return diagnose('ambiguous-name', placeOf(work), message, fix);
}

function distinctionOf({ name, orcid, dblp }: Person): string {
  return name.namesake ?? orcid ?? dblp ?? displayName(name);
}

function pinFix(work: Work, printed: string, person: Person, index: RecordIndex): Fix {
  const pins = { ...work.corrections[0]?.people, [printed]: person.member?.slug ?? fullName(person) };
  const lines = Object.entries(pins).map(([name, target]) => `\n  ${yamlValue(name)}: ${yamlValue(target)}`);
  return paperFix(work, index.nameOf(work), { people: `${lines.join('')} # whichever is right` });
}

/** With the number or the native name that tells the person from a namesake. */
function fullName({ name }: Person): string {
  return [displayName(name), name.namesake].filter(Boolean).join(' ');
}

/** A declaration changes the evidence that joined them, so it must name them too. */
function typosOf({ name, spellings }: Person): string[] {
  const usual = spell(name);
  return spellings.filter((printed) => typoBetween(spell(parseName(printed) ?? {}), usual));
}

/**
 * Declares that two people are one: in the file of whichever has one, or else in a new file for the first. There is no
 * fix where that would split someone.
 */
export function aliasFix(first: Person, second: Person, wouldSplit: Trial, comment?: string): Fix | undefined {
  const [main, other] = second.member ? [second, first] : [first, second];
  const { member } = main;
  const title = member?.name ?? displayName(main.name);
  const names = [...(member ? [other] : [main, other]).map(fullName), ...[main, other].flatMap(typosOf)];
  const aliases = unique([...(member?.aliases ?? []), ...names]).filter((name) => name !== title);
  const identifiers = { orcid: main.orcid ?? other.orcid, dblp: main.dblp ?? other.dblp };
  // Someone who has only edited volumes has no page to name the file after.
  const slug = member?.slug ?? (slugOf(main) || `${slugify(title)}-${digest(title, 4)}`);
  if (wouldSplit({ slug, name: title, aliases, ...identifiers })) return undefined;

  const added = (kind: 'orcid' | 'dblp'): string | undefined =>
    member?.[kind] ? undefined : identifiers[kind] && yamlValue(identifiers[kind]);
  const keys = {
    aliases: yamlValue(aliases) + (comment ? ` # ${comment}` : ''),
    orcid: added('orcid'),
    dblp: added('dblp'),
  };
  if (member) return frontMatterFix(member.file, keys);
  const status = 'external # remove for a member of the group';
  return newFileFix(`content/people/${slug}.mdx`, { name: yamlValue(title), ...keys, status });
}
