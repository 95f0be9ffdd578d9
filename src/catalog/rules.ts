import { type Diagnostic, Refusal } from '../support/diagnostic.ts';
import type { PaperRules } from './declarations.ts';
import { type Linking, linkWorks } from './links.ts';
import { NameResolver } from './name-resolver.ts';
import { bylineOf, isInGroup, wasMemberIn, type Work, yearOf } from './model.ts';

/** Why each work that the site's rules leave out is left out. */
export function exclusionsOf(works: Work[], rules: PaperRules, linking: Linking): Map<Work, string> {
  // Rules name people, venues and topics, which are found for the site only once it is known which papers count.
  const copies = works.map((work): Work => ({
    ...work,
    facts: { ...work.facts },
    origins: { ...work.origins },
    authors: [],
    editors: [],
    topics: [],
  }));
  const mistakes: Diagnostic[] = [];
  const resolver = new NameResolver(linkWorks(copies, linking, []), [], mistakes);
  const included = new Set(rules.include ? resolver.query(rules.include, rules) : copies);
  const excluded = new Set(rules.exclude ? resolver.query(rules.exclude, rules) : []);
  if (mistakes.length > 0) throw new Refusal('Stopped, because it is not certain which papers count.', mistakes);

  const reasons = copies.map((work) => {
    if (!included.has(work)) return 'it does not match "include"';
    if (excluded.has(work)) return 'it matches "exclude"';
    return rules.byMembers ? whyNotByMembers(work, rules) : undefined;
  });
  return new Map(works.flatMap((work, at) => (reasons[at] ? [[work, reasons[at]]] : [])));
}

function whyNotByMembers(work: Work, { byMembers }: PaperRules): string | undefined {
  const members = bylineOf(work)
    .map(({ person }) => person)
    .filter(isInGroup);
  if (members.length === 0) return 'none of its authors is a member';
  const year = yearOf(work);
  // A paper with no year cannot be shown to lie outside anyone's years.
  if (byMembers !== 'during' || year === undefined) return undefined;
  const isTimely = members.some(({ member }) => member && wasMemberIn(year, member));
  return isTimely ? undefined : 'none of its authors was a member in that year';
}
