import { groupBy } from '../../../support/collections.ts';
import type { NewsItem, Site } from '../../collections/site.ts';
import { pagerOf, paginate, titleOfPage } from '../../lists/pagination.ts';
import { memberCard } from '../../parts/cards.ts';
import { authorsOf, newsCard } from '../../parts/news-card.ts';
import { sectionOf } from '../../parts/section.ts';
import type { NewsPage, PostPage } from '../../props.ts';
import type { PageEntry } from '../../routes/page-entry.ts';
import { rowOf } from '../../parts/row.ts';

export const NEWS_FEED = '/news/feed.xml';

/** A feed holds only dated news, which stands first. */
const feedOf = ({ news, addresses }: Site): string | undefined => news[0]?.date && addresses.href(NEWS_FEED);

export function newsPages(site: Site): PageEntry<NewsPage>[] {
  if (site.news.length === 0) return [];
  const {
    title,
    description = site.t('news.description', { title: site.settings.title }),
    body,
  } = sectionOf('news', site);
  // Where nothing has a date, there is nothing to tell apart.
  const undated = site.news[0]?.date ? site.t('papers.undated') : '';
  const pages = paginate('/news/', site.news, site.settings.pageSize);
  return pages.map((page) => ({
    path: page.path,
    describe: () => ({
      kind: 'news',
      head: { title: titleOfPage(title, page, site), description, feed: feedOf(site) },
      title,
      body: page.currentPage === 1 ? body : undefined,
      years: Array.from(
        groupBy(page.data, ({ date }) => date?.[0].toString() ?? undated),
        ([label, items]) => ({ label, items: items.map((item) => newsCard(item, site)) }),
      ),
      pager: pagerOf(pages, page.currentPage, site.addresses),
    }),
  }));
}

export function postPages(site: Site): PageEntry<PostPage>[] {
  return site.news
    .filter(({ isPost }) => isPost)
    .map((post) => ({ path: post.path, describe: () => postPage(post, site) }));
}

function postPage(post: NewsItem, site: Site): PostPage {
  const { date, when, excerpt } = newsCard(post, site);
  return {
    kind: 'post',
    head: { title: post.title, description: excerpt, image: post.figure?.src, feed: feedOf(site) },
    eyebrow: site.link(sectionOf('news', site).title, '/news/'),
    ...{ date, when },
    authors: authorsOf(post).map(({ title, href }) => ({ label: title, href })),
    lead: post.summary,
    picture: post.figure,
    body: post.bodyFile,
    rows: post.works.map((paper) => rowOf(paper, site)),
    people: post.people.map((person) => memberCard(person, site)),
  };
}
