import { hidingCorrection } from '../../catalog/corrections.ts';
import type { MergedWork } from '../../catalog/model.ts';
import { printable } from '../../project/report.ts';
import { SETTINGS_FILE } from '../../project/settings.ts';
import { plural } from '../../support/phrases.ts';
import type { Addition } from './save.ts';

const MOST_SHOWN = 10;

const STANDINGS = ['Added', 'Already there', 'Hidden', 'Excluded'] as const;
type Standing = (typeof STANDINGS)[number];

export function formatAddition({ project, works, saved, pdf }: Addition): string {
  const published = new Map(project.catalog.works.map((work) => [work as MergedWork, work]));
  const { excluded } = project.catalog;
  const standingOf = (work: MergedWork): Standing => {
    if (!published.has(work)) return excluded.has(work) ? 'Excluded' : 'Hidden';
    return work.records.every(({ source }) => source.file === saved) ? 'Added' : 'Already there';
  };
  const whyAbsent = (work: MergedWork): string =>
    excluded.has(work)
      ? `The rules in ${SETTINGS_FILE} keep it off the site: ${excluded.get(work)}.`
      : `${hidingCorrection(work)?.file} keeps it off the site.`;
  const describe = (work: MergedWork): string[] => {
    const { path, topics } = published.get(work) ?? {};
    const details = topics
      ? [path, `Topics: ${topics.map(({ title }) => title).join(', ') || 'none'}`]
      : [whyAbsent(work)];
    return [`${standingOf(work)}: ${work.title}`, ...details.map((line) => `  ${line}`)];
  };

  const groups = STANDINGS.map((standing) => ({ standing, of: works.filter((work) => standingOf(work) === standing) }));
  const counts = groups
    .filter(({ of }) => of.length > 0)
    .map(({ standing, of }) => `${of.length} ${standing.toLowerCase()}`);
  const lines = groups
    .flatMap(({ of }) => of)
    .slice(0, MOST_SHOWN)
    .flatMap(describe);
  if (works.length > MOST_SHOWN) lines.push(`… and ${works.length - MOST_SHOWN} more.`);
  if (works.length > 1) lines.push(`${plural(works.length, 'paper')}: ${counts.join(', ')}.`);
  if (saved)
    lines.push(`Saved ${saved}${works.some((work) => standingOf(work) === 'Added') ? '' : ' as a further source'}`);
  if (pdf) lines.push(pdf);
  return lines.map(printable).join('\n');
}
