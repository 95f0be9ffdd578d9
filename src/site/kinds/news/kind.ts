import { pick } from 'es-toolkit/object';
import type { DateParts } from '../../../formats/record.ts';
import type { NewsItem, Site } from '../../collections/site.ts';
import { type FeedEntry, feedFile } from '../../files/feed.ts';
import type { FileEntry } from '../../files/file-entry.ts';
import { localFileEntries } from '../../files/local.ts';
import { redirectFile } from '../../files/redirect.ts';
import { authorsOf, newsCard } from '../../parts/news-card.ts';
import { sectionOf } from '../../parts/section.ts';
import type { Kind } from '../kind.ts';
import { type NewsData, newsEntries } from './entries.ts';
import { NEWS_FEED, newsPages, postPages } from './news-pages.ts';

function newsFiles(site: Site): FileEntry[] {
  const { news, settings } = site;
  const list = { path: '/news/', title: sectionOf('news', site).title };
  const entryOf = (item: NewsItem, date: DateParts): FeedEntry => ({
    ...pick(item, ['path', 'title']),
    date,
    authors: authorsOf(item).map(({ title }) => title),
    summary: (item.isPost && item.summary) || item.text || item.summary,
  });
  const entries = news.flatMap((item) => (item.date ? entryOf(item, item.date) : []));
  return [
    feedFile(NEWS_FEED, list, () => entries, site),
    ...news.flatMap(({ path, files }) => localFileEntries(path, files, settings.root)),
    // A short item moves down the list as news is added, so it has an address that lasts.
    ...news
      .filter(({ isPost }) => !isPost)
      .map((item) => redirectFile(item.path, { label: item.title, href: newsCard(item, site).href }, site)),
  ];
}

export const news: Kind<NewsData> = {
  entries: newsEntries,
  routes: [
    ['news/[...path]', 'news/news.astro'],
    ['news/[...path]', 'news/post.astro'],
  ],
  pages: (site) => [...newsPages(site), ...postPages(site)],
  files: (site) => (site.news.length > 0 ? newsFiles(site) : []),
};
