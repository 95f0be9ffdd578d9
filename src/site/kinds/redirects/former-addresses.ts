import { unique } from '../../../support/collections.ts';
import type { Bibliography, Paper, Site } from '../../collections/site.ts';
import type { Link } from '../../props.ts';
import type { RedirectData } from './entries.ts';

export interface FormerAddress extends RedirectData {
  /** The pages that it may mean. */
  pages: (Paper | Bibliography)[];
  /** The papers that they show. */
  papers: Paper[];
  /** Where it leads, unless the visitor has to choose. */
  leadsTo?: Link;
}

const INDEXES = { works: 'papers', years: 'papers', people: 'authors', venues: 'venues' } as const;

export function formerAddresses(site: Site): FormerAddress[] {
  const byPath = new Map(
    [...site.works, ...site.authors, ...site.venues, ...site.years].map((page) => [page.path, page]),
  );
  return site.redirects.flatMap((redirect) => {
    const pages = redirect.targets.flatMap((path) => byPath.get(path) ?? []);
    // They have no page, or the site's own configuration has filtered them out.
    if (pages.length === 0 && redirect.targets.length > 0) return [];
    const index = INDEXES[redirect.of];
    const [{ title, path } = { title: site.t(`${index}.title`), path: `/${index}/` }] = pages;
    const papers = unique(pages.flatMap((page) => ('works' in page ? page.works : page)));
    return { ...redirect, pages, papers, leadsTo: pages.length > 1 ? undefined : site.link(title, path) };
  });
}
