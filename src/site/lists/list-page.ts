import { once } from 'es-toolkit/function';
import { escapeMarkup } from '../../text/to-html.ts';
import type { Paper, Site } from '../collections/site.ts';
import type { EmbedPage, Head, ListPage, Tally } from '../props.ts';
import type { PageEntry } from '../routes/page-entry.ts';
import { chartOf, rangeText } from './chart.ts';
import { BIBTEX_FILE, type Downloadable, FEED_FILE } from './downloads.ts';
import { pagerOf, paginate, titleOfPage } from './pagination.ts';
import { placesOf, sectionsOf } from './sections.ts';
import { shortened } from './tallies.ts';

const EMBEDDED = 150;
/** Within a list's folder. It has two parts, so that it is no paper's slug. */
export const TALLIES_FOLDER = 'by/count/';

/** A list of papers: all of them, or those of a person, a topic, a project, a venue or a year. */
export interface List extends Downloadable {
  mostWorks: number;
  /** What sets its pages apart from those of other lists. */
  details(): Partial<Omit<ListPage, 'kind' | 'head' | 'years' | 'pager'>> &
    Pick<ListPage, 'tallies'> & { head?: Partial<Head> };
}

/** Leads to where a year starts in a list's pages or, if they are not by year, to a search for the same papers. */
export function yearLinker(
  { path, works }: Pick<List, 'path' | 'works'>,
  { addresses, settings }: Site,
): (year: number) => string {
  if (settings.lists.groupBy !== 'year') {
    const [, folder = '', slug] = path.split('/');
    const own = slug ? { [folder.replace(/s$/, '')]: slug } : {};
    return (year) => `${addresses.href('/search/')}?${new URLSearchParams({ ...own, year: String(year) }).toString()}`;
  }
  const pages = paginate(path, works, settings.pageSize);
  return (year) => {
    const page = pages.find(({ data }) => data.some((paper) => paper.year === year));
    return `${addresses.href(page?.path ?? path)}#y${year}`;
  };
}

export function listPages(list: List, site: Site): PageEntry<ListPage>[] {
  const { lists: look, pageSize } = site.settings;
  const pages = paginate(list.path, placesOf(list.works, look, site), pageSize);
  const shared = once(() => sharedByPages(list, site));
  return pages.map((page) => ({
    path: page.path,
    describe: () => ({
      ...shared(),
      ...(page.currentPage > 1 && { body: undefined, picture: undefined, people: undefined, news: undefined }),
      head: { ...shared().head, title: titleOfPage(shared().head.title, page, site) },
      years: sectionsOf(page.data, look, site),
      pager: pagerOf(pages, page.currentPage, site.addresses),
    }),
  }));
}

export const summaryOf = (works: Paper[], { t }: Site): string =>
  [t('papers.count', { count: works.length }), rangeText(works)].filter(Boolean).join(', ');

export const talliesOf = ({ tallies }: Pick<ListPage, 'tallies'>): Tally[] =>
  tallies.map((tally, at) => ({ ...tally, id: `tally-${at + 1}` })).filter(({ links }) => links.length > 0);

/** A list of one page holds its whole tallies. On every page of a longer list, they would be quadratic. */
export const talliesPath = ({ path, works }: List, { settings }: Site): string | undefined =>
  works.length > settings.pageSize ? path + TALLIES_FOLDER : undefined;

function sharedByPages(list: List, site: Site): Omit<ListPage, 'years'> {
  const { path, title, works, offers } = list;
  const details = list.details();
  const summary = summaryOf(works, site);
  // A feed holds only dated papers.
  const hasFeed = offers.includes('feed') && works.some(({ year }) => year);
  const feed = hasFeed ? site.link(site.t('site.feed'), path + FEED_FILE) : undefined;
  const { downloads = [site.link('BibTeX', path + BIBTEX_FILE), ...(feed ? [feed] : [])] } = details;
  const [source, label] = [site.addresses.url(`${path}embed/`), site.t('list.embedTitle', { title })].map(escapeMarkup);
  return {
    kind: 'list',
    title,
    // A new member or project is not to be greeted with "0 papers".
    summary: works.length > 0 || !details.profile ? summary : '',
    chart: details.chart ?? chartOf(works, yearLinker(list, site)),
    embedCode: offers.includes('embed')
      ? `<iframe src="${source}" title="${label}" width="100%" height="600" style="border:0"></iframe>`
      : undefined,
    ...details,
    downloads: works.length > 0 ? downloads : [],
    tallies: talliesOf(details).map((tally) => shortened(tally, site, talliesPath(list, site))),
    head: {
      title,
      description: details.lead ?? site.t('list.description', { title, summary }),
      feed: feed?.href,
      ...details.head,
    },
  };
}

export function embedPages({ path, title, works, offers }: List, site: Site): PageEntry<EmbedPage>[] {
  const summary = site.t('papers.count', { count: works.length });
  const look = site.settings.lists;
  const describe = (): EmbedPage => ({
    kind: 'embed',
    head: { title, isUnlisted: true },
    years: sectionsOf(placesOf(works.slice(0, EMBEDDED), look, site), look, site),
    shortened: works.length > EMBEDDED ? site.t('list.shortened', { count: EMBEDDED }) : undefined,
    all: site.link(site.t('list.embedSource', { summary, site: site.settings.title }), path),
  });
  return offers.includes('embed') ? [{ path: `${path}embed/`, describe }] : [];
}
