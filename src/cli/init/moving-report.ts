import type { Migration } from '../../migrate/migrate.ts';
import { type Fate, type Omission, type Reason, REASONS } from '../../migrate/omissions.ts';
import { printable } from '../../project/report.ts';
import { groupBy } from '../../support/collections.ts';
import { placeText } from '../../support/diagnostic.ts';
import { plural, shorten } from '../../support/phrases.ts';

export const LEFT_BEHIND = 'left-behind.txt';

export function formatBrought({ generator, subfolder, counts, copies, aliases }: Migration, papers: number): string {
  const things = [
    plural(papers, 'paper'),
    plural(counts.people, 'person', 'people'),
    ...(counts.collaborators > 0 ? [plural(counts.collaborators, 'collaborator')] : []),
    plural(counts.news, 'news item'),
    plural(counts.projects, 'project'),
    plural(counts.pages, 'page'),
    plural(copies.size, 'PDF or picture', 'PDFs and pictures'),
    plural(counts.redirects, 'redirect'),
  ];
  const ties = aliases.map(([member, alias]) => `\n  ${printable(`${member} is ${alias}`)}`).join('');
  const guess =
    ties && `\nTaken from the names on the papers. If one is wrong, remove that alias in content/people/:${ties}`;
  return `Brought from the ${generator} site${subfolder && ` in ${printable(subfolder)}/`}: ${things.join(', ')}.${guess}`;
}

const FATES: Record<Fate, string> = {
  lost: 'On the old site, and not on the new',
  doubtful: 'On the new site, and worth a look',
  unshown: 'On neither, since the old site was not seen to show them',
};
const EXAMPLES = 3;

/** Each reason under its fate, with its places and its remedy. In brief, it has a few places, or none of what no one saw. */
export function formatOmissions(omissions: Omission[], { isBrief = false } = {}): string {
  const byReason = groupBy(omissions, ({ why }) => why);
  const lineOf = (omission: Omission): string =>
    `    ${printable([placeText(omission), shorten(omission.what ?? '', 100)].join('  ').trim())}`;
  const linesOf = (reason: Reason): string[] => {
    const [fate, heading, remedy] = REASONS[reason];
    const places = byReason.get(reason)?.map(lineOf) ?? [];
    const shown = isBrief && places.length > EXAMPLES + 1 ? [...places.slice(0, EXAMPLES), '    …'] : places;
    return [`  ${heading} (${places.length})`, ...(isBrief && fate === 'unshown' ? [] : [...shown, `    → ${remedy}`])];
  };
  const reasons = (Object.keys(REASONS) as Reason[]).filter((reason) => byReason.has(reason));
  return Array.from(
    groupBy(reasons, (reason) => REASONS[reason][0]),
    ([fate, same]) => [`${FATES[fate]}:`, ...same.flatMap(linesOf)].join('\n'),
  ).join('\n\n');
}
