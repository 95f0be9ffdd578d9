import type { Migration } from '../../migrate/migrate.ts';
import type { Omission } from '../../migrate/model.ts';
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
  const ties = aliases.map(([member, alias]) => printable(`${member} is ${alias}`)).join(', ');
  const guess =
    ties && `\nTaken from the names on the papers: ${ties}. If one is not, remove that alias in content/people/.`;
  return `Brought from the ${generator} site${subfolder && ` in ${printable(subfolder)}/`}: ${things.join(', ')}.${guess}`;
}

/** Each reason, with up to `limit` of the places that it applies to. */
export function formatOmissions(omissions: Omission[], limit = Infinity): string {
  const line = (omission: Omission): string =>
    `    ${printable([placeText(omission), shorten(omission.what ?? '', 100)].join('  ').trim())}`;
  return Array.from(
    groupBy(omissions, ({ why }) => why),
    ([why, same]) =>
      [`  ${why} (${same.length})`, ...same.slice(0, limit).map(line), ...(same.length > limit ? ['    …'] : [])].join(
        '\n',
      ),
  ).join('\n');
}
