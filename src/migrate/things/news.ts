import { omit } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { UNDATED } from '../../project/values.ts';
import { groupBy } from '../../support/collections.ts';
import { shorten } from '../../support/phrases.ts';
import { slugify, wordsOf } from '../../text/fold.ts';
import { addressesOf, pageFinder } from '../addresses.ts';
import type { Hosting, Item } from '../model.ts';
import type { Leave } from '../omissions.ts';
import type { Data } from '../reading/entries.ts';
import { asFormatted, surePrinting, wordsOfLink } from '../reading/fields.ts';
import { anchor, linksIn, nodesOf, rowOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { LINK_FIELDS, SUMMARY_FIELDS } from '../reading/usual-fields.ts';
import { htmlAt, itemOf, type Shown } from './item.ts';
import { dateClosing, datesOfList, isAmbiguous, saysMoreThan } from './news-dates.ts';

const NEWS_PAGE = /^\/(?:all)?news(?:\.html)?$/;
/** An event's page opens with it, and news has a date of its own. */
const DAY_OF_EVENT = /^<p><time data-day>[^<]*<\/time><\/p>(?:<p><\/p>)*/;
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

/** A day that no list showed is often a stand-in. An item's own page may have shown it. */
function partsShown({ entry, printed }: Shown): number {
  const typed = textAt(entry.data, 'date') ?? '';
  const isWhole = entry.addresses.length > 0 || printed?.has(typed);
  return (!isWhole && printed?.get(asFormatted(typed))?.dateParts) || 3;
}

/** The date of each item that has one. A file's items are read together. */
export function datesOfNews(news: Shown[]): Map<Shown, string | undefined> {
  return new Map(
    [...groupBy(news, ({ entry }) => entry.file).values()].flatMap((list) => {
      const dates = datesOfList(list.map((item, at) => typedDate(item) || dateAlone(list[at - 1])));
      return list.map((item, at) => {
        const date = dates[at] ?? parseDate(dateClosing(plainAt(item.data, 'headline')));
        return [item, date && isoDate(date).split('-', partsShown(item)).join('-')];
      });
    }),
  );
}

export function newsOf(shown: Shown, date: string | undefined, hosting: Hosting, leave: Leave): Item[] {
  const { data, entry } = shown;
  // The blog's list shows a title even so.
  const title = data.inline === true && entry.list !== 'posts' ? undefined : plainAt(data, 'title');
  // A list may need a link for each item, and have its own address for those with none.
  const link = [textAt(data, ...LINK_FIELDS)].find((each = '') => !NEWS_PAGE.test(addressesOf(each, hosting)[0] ?? ''));
  const body = shown.html.replace(DAY_OF_EVENT, '');
  const hasBody = body.trim() !== '';
  const text = hasBody ? body : textOf(data);
  const words = title ?? wordsIn(nodesOf(text));
  if (!words) {
    leave(entry, 'textless-news', date);
    return [];
  }
  if (!date) leave(entry, 'undated-news', shorten(words, 60));
  else if (isAmbiguous(typedDate(shown), date)) leave(entry, 'ambiguous-date', typedDate(shown));
  // With no text of its own, a title is the whole of a short item.
  const isPost = title !== undefined && (hasBody || (entry.addresses.length > 0 && text !== ''));
  const heading = title && !isPost ? `<p>${anchor(link, htmlAt(data, 'title').replace(/<\/?p>/g, ''))}</p>` : '';
  return [
    {
      ...itemOf(shown, hosting),
      slug: slugify(entry.addresses.length > 0 ? (entry.id ?? '') : `${date ?? ''} ${words.split(' ', 5).join(' ')}`),
      details: {
        date: date ?? UNDATED,
        ...(isPost && { title, summary: hasBody ? summaryOf(shown) : undefined }),
      },
      html:
        remarkOnDate(shown, date) +
        heading +
        text +
        (isPost ? linksOfTitle(data, text) : '') +
        (heading ? '' : `<p>${anchor(link, escape(labelOf(link, shown)))}</p>`),
    },
  ];
}

/** A title is plain, so its links go in the text. */
function linksOfTitle(data: Data, text: string): string {
  const links = linksIn(htmlAt(data, 'title')).filter(({ link }) => !text.includes(link));
  return rowOf(links.map(({ link, label }) => anchor(link, escape(label))));
}

/** A summary is plain, so a subtitle with links goes in the text. */
function summaryOf({ data, printed }: Shown): string | undefined {
  const isText = !!surePrinting(printed, textAt(data, 'subtitle')) && /<a\s/.test(htmlAt(data, 'subtitle'));
  return plainAt(isText ? omit(data, ['subtitle']) : data, ...SUMMARY_FIELDS);
}

/** As in "3 November 2019 (Cancelled!)". It is the whole of one that says more than its date, as "3-5 June 2025" does. */
function remarkOnDate({ data, printed, entry }: Shown, date: string | undefined): string {
  const typed = textAt(data, 'date') ?? '';
  const isWhole = !date || saysMoreThan(typed, date);
  const remark = isWhole ? plainAt(data, 'date') : /\(\p{L}{5,}[\p{L} !]*(?<!day)\)$/u.exec(typed)?.[0];
  // What is typed into a page is in no list.
  return remark && (!entry.list || surePrinting(printed, typed)) ? `<p data-when>${escape(remark)}</p>` : '';
}

function labelOf(link = '', { printed }: Shown): string {
  const host = URL.parse(link)?.hostname.replace(/^www\./, '') || link;
  return wordsOfLink(surePrinting(printed, link)) ?? host;
}

const SHORT_LINE = /^<p>([^<]{1,150})<\/p>/;

/** Where no field has a usual name, the text is in those that read as sentences. */
function textOf(data: Data): string {
  const [headline, text] = [htmlAt(data, 'headline'), htmlAt(data, ...TEXT_FIELDS)];
  const usual =
    text && text !== headline ? headline.replace(SHORT_LINE, '<p><strong>$1</strong></p>') + text : headline;
  const others = Object.keys(data).filter(
    (key) => !/title|date|alt/.test(key) && /(?: \S+){3}/.test(textAt(data, key) ?? ''),
  );
  return usual || (textAt(data, 'title') ? '' : others.map((key) => htmlAt(data, key)).join(''));
}

/** Without the remark on its date. */
const textOfNews = ({ html }: Item): string => wordsIn(nodesOf(html.replace(/^<p data-when>.*?<\/p>/, '')));
const wordsOfNews = (item: Item): string =>
  wordsOf(`${textAt(item.details, 'title') ?? ''} ${textOfNews(item)}`).join(' ');

/** A side column may list the headlines of the posts that a page has in full. */
export function withoutHeadlines(news: Item[], hosting: Hosting): Item[] {
  const dayOf = ({ details }: Item): string => textAt(details, 'date') ?? '';
  const posts = groupBy(
    news.filter(({ details }) => details.title),
    dayOf,
  );
  const isHeadlineOf = (item: Item, post: Item): boolean =>
    wordsOfNews(item) === wordsOfNews({ ...post, html: '' }) &&
    linksIn(item.html).every(({ link }) => post.html.includes(link));
  const postAt = pageFinder([...posts.values()].flat(), ({ addresses }) => addresses, hosting);
  const leadsOnlyToPost = (item: Item): boolean => {
    const { html, base } = item;
    const [only, other] = linksIn(html);
    const post = postAt(only?.link, base);
    // A later month has news of its own, such as a prize.
    const isTeaser = !!post && (dayOf(item) === UNDATED || dayOf(post).startsWith(dayOf(item).slice(0, 7)));
    return !other && only?.label === textOfNews(item) && isTeaser && !html.includes('<img');
  };
  const isHeadline = (item: Item): boolean =>
    !item.details.title &&
    item.addresses.length === 0 &&
    (leadsOnlyToPost(item) || !!posts.get(dayOf(item))?.some((post) => isHeadlineOf(item, post)));
  return news.filter((item) => !isHeadline(item));
}

/** Items of one date keep the order that they had. */
export function withOrderKept(news: Item[]): Item[] {
  const byDate = groupBy(news, ({ details }) => details.date);
  return news.map((item) => {
    const same = byDate.get(item.details.date) ?? [];
    return same.length > 1 ? { ...item, details: { ...item.details, order: (same.indexOf(item) + 1) * 10 } } : item;
  });
}
