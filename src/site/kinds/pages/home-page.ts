import { isUndecided } from '../../../formats/fields/dates.ts';
import { sortBy } from '../../../support/collections.ts';
import type { Site } from '../../collections/site.ts';
import { siteChart } from '../../lists/chart.ts';
import { largestFirst, memberCards, projectCard, topicCard } from '../../parts/cards.ts';
import { latestNews } from '../../parts/news-card.ts';
import { rowOf } from '../../parts/row.ts';
import type { HomePage, Link } from '../../props.ts';

const [RECENT, TOPICS, PROJECTS] = [6, 12, 3];

export function homePage(site: Site): HomePage {
  const { works, authors, venues, topics, settings } = site;
  const introduction = site.pages.find(({ path }) => path === '/');
  const everySelected = works.filter(({ facts }) => facts.selected);
  const selected = everySelected.slice(0, settings.pageSize);
  const others = works.filter((work) => !selected.includes(work));
  // With no date, a manuscript would lead the home page for as long as it waits.
  const recent = sortBy(others, ({ facts }) => Number(!facts.date && isUndecided(facts.status))).slice(0, RECENT);
  const counts = { papers: works.length, authors: authors.length, venues: venues.length };
  const summary = site.t('papers.count', { count: works.length });
  const linkToAll = ({ length }: unknown[], shown: number, path: string): Link | undefined =>
    length > shown ? site.link(site.t('list.all', { count: length }), path) : undefined;
  return {
    kind: 'home',
    head: {
      title: settings.title,
      description:
        settings.description ??
        introduction?.description ??
        site.t('list.description', { title: settings.title, summary }),
    },
    body: introduction?.bodyFile,
    counts: (['papers', 'authors', 'venues'] as const)
      .map((section) => ({
        ...site.link(site.t(`${section}.noun`, { count: counts[section] }), `/${section}/`),
        count: counts[section],
      }))
      .filter(({ count }) => count > 0 && works.length > 0),
    selected: selected.map((paper) => rowOf(paper, site)),
    allSelected: linkToAll(everySelected, selected.length, '/search/?selected=true'),
    recent: recent.map((paper) => rowOf(paper, site)),
    topics: largestFirst(topics).slice(0, TOPICS).map(topicCard),
    allTopics: linkToAll(topics, TOPICS, '/topics/'),
    members: memberCards('member', site),
    hasAlumni: memberCards('alumni', site).length > 0,
    picture: settings.images.picture,
    hasPalePicture: settings.pale.includes('picture'),
    news: latestNews(site.news, site),
    projects: site.projects.slice(0, PROJECTS).map((project) => projectCard(project, site)),
    chart: siteChart(site),
  };
}
