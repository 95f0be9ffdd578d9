import { difference, intersection, partition } from 'es-toolkit/array';
import { textAt, textsAt } from '../formats/syntax/data.ts';
import { groupBy, unique } from '../support/collections.ts';
import { shorten } from '../support/phrases.ts';
import { pictureFile } from './addresses.ts';
import type { Checkout } from './checkout.ts';
import { ANYTHING } from './jekyll/scholar.ts';
import { type Item, type OldSite, type Section, SECTIONS } from './model.ts';
import type { Data, Entry } from './reading/entries.ts';
import { fieldsReadOf } from './reading/fields-read.ts';
import { scriptedPictures } from './reading/galleries.ts';
import { listMark } from './reading/html.ts';
import { ownHostsOf } from './reading/own-hosts.ts';
import { type Site, survey, type View } from './reading/survey.ts';
import { isInvitation, sectionOfPage } from './reading/sections.ts';
import { bibliographiesOfGroup, keysIn, papersInBibtex } from './things/bibliographies.ts';
import { withoutWrittenItems } from './things/by-hand/index.ts';
import { referencesLeftIn } from './things/by-hand/papers.ts';
import { creditsOf, membersNamedBy } from './things/credits.ts';
import { asShown, reportUnusedLinks, type Shown, withoutCopies } from './things/item.ts';
import { datesOfNews, newsOf, withOrderKept, withoutHeadlines } from './things/news.ts';
import { withOtherFields } from './things/other-fields.ts';
import { takeOwnPages } from './things/own-pages.ts';
import { listMaker } from './things/page-lists.ts';
import { pagesOf } from './things/pages.ts';
import { highlightsAmong, paperNamer, papersOf, takeCoauthorsForAuthors } from './things/papers.ts';
import { peopleOf } from './things/people.ts';
import { accountsOf } from './things/profiles.ts';
import { projectOf, withoutRepeats, withoutSoleGroup } from './things/projects.ts';
import { statusOf } from './things/same-person.ts';
import { takeSideBiographies } from './things/side-biographies.ts';

/** Sorts what a site shows into papers, people, news, projects and pages. */
export function describe(site: Site, checkout: Checkout): OldSite {
  const { hosting } = site;
  hosting.urls = unique([...hosting.urls, ...ownHostsOf(site, checkout)]);
  const { shown, views } = survey(site, checkout.leave);
  const fieldsRead = fieldsReadOf([...shown.values()], site.fieldsNamed);
  const all = Array.from(shown.values(), (each) => {
    const html = views.get(each.entry)?.html ?? '';
    return asShown(each, html + scriptedPictures(html, hosting, checkout));
  });
  const bibliographies = bibliographiesOfGroup({ shown, views }, checkout.leave);
  const pages = withoutWrittenItems(all, { hasBibliography: bibliographies.length > 0, menu: site.menu });
  for (const { page } of pages.filter(({ section }) => section === 'papers'))
    for (const text of referencesLeftIn(page.html)) checkout.leave(page.entry, 'unread-reference', shorten(text, 70));
  const [above, below] = partition(
    pages.flatMap(({ items }) => items),
    ({ isAboveLists }) => isAboveLists,
  );
  const items = [...above, ...all, ...below];
  const ownPages = takeOwnPages(
    items.filter(({ section }) => section && section !== 'news'),
    pages.map(({ page }) => page),
    site,
    views,
  );
  const bySection = groupBy(
    items.filter((item) => !ownPages.has(item)),
    ({ section }) => section,
  );
  const of = (section: Section): Shown[] => bySection.get(section) ?? [];

  for (const { page } of pages) takeSideBiographies(page, views.get(page.entry)?.listed ?? [], of('people'));
  for (const each of [...of('people'), ...of('projects')]) reportUnusedLinks(each, checkout.leave);
  const people = withDistinctSlugs(peopleOf(of('people'), hosting, checkout.leave));
  const completed = (items: Item[], source: Shown): Item[] =>
    items.map((item) => {
      const tags = textsAt(source.data, 'tags').join(', ');
      if (tags) checkout.leave(source.entry, 'tags', tags);
      const isPost = source.section === 'news' && !!item.details.title;
      const { authors = [], byline = '' } = isPost ? creditsOf(source, people, checkout.leave) : {};
      const details = { ...item.details, authors, people: difference(membersNamedBy(source, people), authors) };
      const names = people.flatMap((person) => (authors.includes(person.slug) ? person.details.name : []));
      return {
        ...item,
        details,
        html: withOtherFields(source, byline + item.html, [details, item.picture, names], checkout.leave),
      };
    });
  takeCoauthorsForAuthors(of('papers'), textAt(people[0]?.details, 'name'));
  const listed = papersOf(of('papers'), checkout);
  const nameOf = paperNamer(listed.papers);
  const papersOfProject = ({ entry }: Shown): string[] => [
    ...(views.get(entry)?.bibliographies ?? []).flatMap((each) =>
      each.query?.includes(ANYTHING) ? [] : keysIn(each, checkout),
    ),
    ...of('papers')
      .filter((paper) => isFiledUnder(entry, paper, views.get(entry)) || holds(entry, paper.entry.data))
      .flatMap((paper) => nameOf(paper.entry) ?? []),
  ];
  const makeList = listMaker(
    { listed: of('papers'), bibliographies },
    { papers: listed.papers, people, projects: of('projects'), news: of('news') },
    checkout,
  );
  const withList = (section: Section, item: Shown): Shown => {
    const view = views.get(item.entry);
    const html = view ? item.html.replace(listMark(section).trim(), () => makeList(view, section)) : item.html;
    return { ...item, html };
  };
  const dates = datesOfNews(of('news'));
  const news = withoutCopies(of('news')).flatMap((each) =>
    completed(newsOf(withList('papers', each), dates.get(each), hosting, checkout.leave), each),
  );
  const free = pagesOf(
    pages
      .filter(({ page }) => !ownPages.has(page))
      .map(({ page, items }) => {
        const { listed = [], bibliographies: own = [] } = views.get(page.entry) ?? {};
        const lists = { listed: [...listed, ...items], bibliographies: intersection(own, bibliographies) };
        return { ...page, listOf: (section) => makeList(lists, section) };
      }),
    site,
    [
      ...SECTIONS.filter((section) => of(section).length > 0 || (section === 'papers' && bibliographies.length > 0)),
      ...(people.map(statusOf).includes('alumni') ? ['alumni' as const] : []),
    ],
    checkout.leave,
  );
  // A list that only the frame linked to, such as "all news", has an address worth keeping.
  const unvisitedLists = site.documents.flatMap((entry) => {
    const section = shown.has(entry) || isInvitation(entry) ? undefined : sectionOfPage(entry);
    return section && of(section).length > 0 ? [{ section, addresses: entry.addresses }] : [];
  });
  for (const file of free.slides.slice(1)) checkout.leave({ file }, 'home-picture');

  if (!site.title) checkout.leave({ file: 'content/site.yaml' }, 'no-site-title');

  const typed = papersInBibtex(bibliographies, site, checkout);
  return {
    title: site.title,
    description: site.description,
    language: site.language,
    images: { ...site.images, picture: site.images.picture ?? pictureFile(free.slides[0], hosting) },
    logoReplacesTitle: site.logoReplacesTitle,
    bibtexFolder: site.bibtexFolder,
    hosting,
    addresses: site.documents.flatMap(({ addresses }) => addresses),
    menu: site.menu,
    forwards: site.forwards,
    footer: { ...site.footer, links: [...site.footer.links, ...accountsOf(site.profiles ?? {})] },
    sources: withDistinctPaths([...typed.sources, ...listed.sources]),
    papers: [...typed.papers, ...listed.papers],
    highlights: [...free.highlights, ...highlightsAmong(of('papers')).flatMap((entry) => nameOf(entry) ?? [])],
    emptied: free.emptied,
    fieldsRead,
    people,
    news: withDistinctSlugs(withOrderKept(withoutHeadlines(news, hosting))),
    projects: withDistinctSlugs(
      withoutSoleGroup(
        withoutRepeats(withoutCopies(of('projects'))).flatMap((each, at) =>
          completed(projectOf(withList('projects', each), hosting, at, papersOfProject(each)), each),
        ),
      ),
    ),
    pages: withDistinctSlugs(free.pages),
    lists: [...free.lists, ...unvisitedLists],
  };
}

/** A paper may name its project by file or by title. So may a tag that its list or the project's page used. */
function isFiledUnder({ id, data }: Entry, paper: Shown, view: View | undefined): boolean {
  const named = [...textsAt(paper.data, 'projects'), ...textsAt(paper.data, 'project')];
  const tags = textsAt(view?.printed.has(paper.entry) ? paper.entry.data : paper.data, 'tags');
  const isTagged = !paper.entry.file.startsWith('content/') && tags.includes(textAt(data, 'title') ?? '');
  return isTagged || intersection(named, [id, data.title]).length > 0;
}

const holds = ({ data }: Entry, record: Data): boolean => Object.values(data).flat().includes(record);

/** A list and a page, or two folders, may give one name. Papers name a BibTeX source's records by key, not by path. */
function withDistinctPaths(sources: OldSite['sources']): OldSite['sources'] {
  return Array.from(groupBy(sources, ({ path }) => path.toLowerCase()).values()).flatMap((same) =>
    same.map((source, at) => (at > 0 ? { ...source, path: source.path.replace(/(?=\.bib$)/, `-${at + 1}`) } : source)),
  );
}

/** A long name is cut short on the site, which would take its number off again. */
function withDistinctSlugs<Each extends Item>(items: Each[]): Each[] {
  const taken = new Set(['']);
  return items.map((item) => {
    let { slug } = item;
    for (let count = 2; taken.has(slug); count++)
      slug = `${item.slug.replace(/(?<=.{60})-.*/, '').slice(0, 70) || 'item'}-${count}`;
    taken.add(slug);
    return { ...item, slug };
  });
}
