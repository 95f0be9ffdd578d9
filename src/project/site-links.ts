import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { negate } from 'es-toolkit/function';
import { isServable } from '../catalog/aliases.ts';
import { hasProfile, type Person } from '../catalog/model.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { didYouMean } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';
import { REDIRECTS_FILE } from './kinds/redirects.ts';
import type { Project } from './project.ts';
import { pathOfEntry, sectionPaths, SECTIONS, SETTINGS_FILE } from './settings.ts';

/** Reports each entry of the navigation, and each redirect, that leads nowhere or would cover a page. */
export function checkSiteLinks(project: Project, hasPage: (person: Person) => boolean): Diagnostic[] {
  const { catalog, settings, root } = project;
  const news = project.news.map(({ slug }) => ({ path: `/news/${slug}/` }));
  const optional = {
    people: catalog.people.filter(hasProfile),
    news,
    projects: catalog.projects,
    years: catalog.years,
  };
  const { works, venues, topics, years, projects } = catalog;
  const people = catalog.people.filter(hasPage);
  const pages = new Set([
    ...['/', '/search/', ...sectionPaths((name) => optional[name].length > 0)],
    ...[works, people, venues, topics, years, projects, news, project.pages].flat().map(({ path }) => path),
  ]);
  const served = new Set([
    ...pages,
    ...Object.values(catalog.redirects).flatMap((list) => list.map(({ path }) => path)),
  ]);
  const leadsSomewhere = (link: string): boolean => {
    const path = link.replace(/[?#].*/, '');
    const folders = [posix.join(path, '/'), ...(posix.extname(path) ? [posix.join(path, '../')] : [])];
    return (
      !link.startsWith('/') || folders.some((folder) => served.has(folder)) || existsSync(join(root, 'public', path))
    );
  };
  const deadLink = (file: string, link: string): Diagnostic[] =>
    leadsSomewhere(link)
      ? []
      : [diagnose('dead-link', { file }, `The site has no page ${quote(link)}.${didYouMean(link, pages)}`)];

  // A section may be named before it has any content.
  const navigation = (settings.navigation ?? [])
    .map(pathOfEntry)
    .filter((path) => !SECTIONS.some((name) => path === `/${name}/`));
  const covered = Object.keys(project.redirects).filter((from) =>
    pages.has(posix.join('/', from.replace(/index\.html$/, ''), '/')),
  );
  return [
    ...navigation.flatMap((link) => deadLink(SETTINGS_FILE, link)),
    ...Object.values(project.redirects).flatMap((link) => deadLink(REDIRECTS_FILE, link)),
    ...covered.map((from) =>
      diagnose('dead-link', { file: REDIRECTS_FILE }, `${quote(from)} is a page of the site, so it does not redirect.`),
    ),
    ...Object.keys(project.redirects)
      .filter(negate(isServable))
      .map((from) =>
        diagnose(
          'dead-link',
          { file: REDIRECTS_FILE },
          `No file can have the name ${quote(from)}, so it does not redirect.`,
        ),
      ),
  ];
}
