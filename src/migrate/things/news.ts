import { partition } from 'es-toolkit/array';
import { escape } from 'es-toolkit/string';
import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { shorten } from '../../support/phrases.ts';
import { slugify, wordsOf } from '../../text/fold.ts';
import type { Hosting, Item, Leave } from '../model.ts';
import { LINK_FIELDS, SUMMARY_FIELDS } from '../reading/cards.ts';
import type { Data } from '../reading/entries.ts';
import { surePrinting, wordsOfLink } from '../reading/fields.ts';
import { anchor, linksIn, listMark, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { htmlAt, itemOf, type Shown } from './item.ts';
import { datesOfList } from './news-dates.ts';

const TEXT_FIELDS = ['content', 'text', 'body', 'news', 'details', 'abstract', ...SUMMARY_FIELDS];

/** A list may keep the year in a field of its own, or in the name of a group. A file's name may open with its month. */
function typedDate({ entry }: Shown): string {
  const inName = /^(20\d\d)[-_]([01]\d)[-_]\D/.exec(entry.body && !entry.data.year ? (entry.id ?? '') : '')?.slice(1);
  const typed = textAt(entry.data, 'date', 'time', 'month') ?? inName?.join('-') ?? '';
  const withYear = [typed, textAt(entry.data, 'year') ?? entry.label].join(' ');
  return !parseDate(typed) && parseDate(withYear) ? withYear : typed;
}

/** A stray dash makes an item of a date alone, which then heads the next. */
const dateAlone = (item: Shown | undefined): string =>
  item && Object.keys(item.entry.data).join() === 'date' ? typedDate(item) : '';

/** The date of each item that has one. A file's items are read together. */
export function datesOfNews(news: Shown[]): Map<Shown, string | undefined> {
  return new Map(
    [...groupBy(news, ({ entry }) => entry.file).values()].flatMap((list) =>
      datesOfList(list.map((item, at) => typedDate(item) || dateAlone(list[at - 1]))).map((date, at) => [
        list[at] as Shown,
        date && isoDate(date),
      ]),
    ),
  );
}

export function newsOf(shown: Shown, date: string | undefined, hosting: Hosting, leave: Leave): Item[] {
  const { data, entry } = shown;
  // The blog's list shows a title even so.
  const title = data.inline === true && entry.list !== 'posts' ? undefined : plainAt(data, 'title');
  const link = textAt(data, ...LINK_FIELDS);
  const hasBody = shown.html.trim() !== '';
  const text = hasBody ? shown.html : textOf(data);
  const words = title ?? wordsIn(nodesOf(text));
  if (!words) {
    leave(entry, 'News with no text', date);
    return [];
  }
  // With no text of its own, a title is the whole of a short item.
  const isPost = date && title !== undefined && (hasBody || (entry.addresses.length > 0 && text !== ''));
  const heading = title && !isPost ? `<p>${anchor(link, htmlAt(data, 'title').replace(/<\/?p>/g, ''))}</p>` : '';
  return [
    {
      ...itemOf(shown, hosting),
      slug: slugify(entry.addresses.length > 0 ? (entry.id ?? '') : `${date} ${words.split(' ', 5).join(' ')}`),
      details: { date, ...(isPost && { title, summary: hasBody ? plainAt(data, ...SUMMARY_FIELDS) : undefined }) },
      html:
        remarkOnDate(shown) + heading + text + (heading ? '' : `<p>${anchor(link, escape(labelOf(link, shown)))}</p>`),
    },
  ];
}

/** As in "3 November 2019 (Cancelled!)". */
function remarkOnDate({ data, printed }: Shown): string {
  const [remark] = /\(\p{L}{5,}[\p{L} !]*(?<!day)\)$/u.exec(textAt(data, 'date') ?? '') ?? [];
  return remark && surePrinting(printed, textAt(data, 'date')) ? `<p>${remark}</p>` : '';
}

function labelOf(link = '', { printed }: Shown): string {
  const host = URL.parse(link)?.hostname.replace(/^www\./, '') || link;
  return wordsOfLink(surePrinting(printed, link)) ?? host;
}

/** Where no field has a usual name, the text is in those that read as sentences. */
function textOf(data: Data): string {
  const usual = unique([htmlAt(data, 'headline'), htmlAt(data, ...TEXT_FIELDS)]).join('');
  const others = Object.keys(data).filter(
    (key) => !/title|date|alt/.test(key) && /(?: \S+){3}/.test(textAt(data, key) ?? ''),
  );
  return usual || (textAt(data, 'title') ? '' : others.map((key) => htmlAt(data, key)).join(''));
}

const wordsOfNews = ({ details, html }: Item): string =>
  wordsOf(`${textAt(details, 'title') ?? ''} ${wordsIn(nodesOf(html))}`).join(' ');

/** A side column may list the headlines of the posts that a page has in full. */
export function withoutHeadlines(news: Item[]): Item[] {
  const dayOf = ({ details }: Item): string => textAt(details, 'date') ?? '';
  const posts = groupBy(
    news.filter(({ details }) => details.title),
    dayOf,
  );
  const isHeadlineOf = (item: Item, post: Item): boolean =>
    wordsOfNews(item) === wordsOfNews({ ...post, html: '' }) &&
    linksIn(item.html).every(({ link }) => post.html.includes(link));
  const isHeadline = (item: Item): boolean =>
    !item.details.title &&
    item.addresses.length === 0 &&
    !!posts.get(dayOf(item))?.some((post) => isHeadlineOf(item, post));
  return news.filter((item) => !isHeadline(item));
}

/** Offprint's news needs a date, so what has none is kept as text below the list. */
export function withUndatedNews(pages: Item[], news: Item[], leave: Leave): Item[] {
  for (const { place, html } of news)
    leave(
      place,
      'News with no year, which is kept as text in content/pages/news.mdx',
      shorten(wordsIn(nodesOf(html)), 60),
    );
  const [first] = news;
  if (!first) return pages;
  const [[page], others] = partition(pages, ({ slug }) => slug === 'news');
  const html = (page?.html ?? '') + listMark('own') + news.map((item) => item.html).join('<hr>');
  return [...others, { place: first.place, slug: 'news', details: {}, addresses: [], ...page, html }];
}
