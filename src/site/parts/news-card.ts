import { slugOf } from '../../catalog/model.ts';
import { isoDate } from '../../formats/fields/dates.ts';
import type { NewsItem, Person, Site } from '../collections/site.ts';
import { pagePaths } from '../lists/pagination.ts';
import type { NewsCard } from '../props.ts';
import { summaryOrOpening } from './cards.ts';

/** Beside a paper or a person, and on the home page. */
const LATEST = 4;

export function newsCard(item: NewsItem, site: Site): NewsCard {
  const { isPost, summary, date } = item;
  const id = `news-${slugOf(item)}`;
  const listedAt = pagePaths('/news/', (site.news.indexOf(item) + 1) / site.settings.pageSize).at(-1);
  return {
    id,
    href: isPost ? item.href : site.addresses.href(`${listedAt}#${id}`),
    date: date && isoDate(date),
    when: date && site.formatDate(date),
    title: isPost ? item.title : undefined,
    excerpt: isPost ? summaryOrOpening(item) : summary,
    body: isPost ? undefined : item.bodyFile,
    thumbnail: item.thumbnail,
  };
}

export function authorsOf({ authors, people }: NewsItem): Person[] {
  return people.filter((person) => authors.includes(slugOf(person)));
}

export function latestNews(items: NewsItem[], site: Site): NewsCard[] {
  return items.slice(0, LATEST).map((item) => newsCard(item, site));
}
