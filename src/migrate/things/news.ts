import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { shorten } from '../../support/phrases.ts';
import { slugify } from '../../text/fold.ts';
import type { Hosting, Item, Leave } from '../model.ts';
import { LINK_FIELDS, SUMMARY_FIELDS } from '../reading/cards.ts';
import type { Data } from '../reading/entries.ts';
import { anchor, nodesOf, plainAt, wordsIn } from '../reading/html.ts';
import { htmlAt, itemOf, type Shown } from './item.ts';

const TEXT_FIELDS = ['content', 'text', 'body', 'news', 'details', 'abstract', ...SUMMARY_FIELDS];

function dateOf({ entry }: Shown): ReturnType<typeof parseDate> {
  const typed = textAt(entry.data, 'date', 'time', 'month');
  return parseDate(typed) ?? parseDate([typed, textAt(entry.data, 'year') ?? entry.label].join(' '));
}

/** In one file's list, an item with no date between two of one year is of that year. */
function yearAround(shown: Shown, all: Shown[]): ReturnType<typeof parseDate> {
  const list = all.filter(({ entry }) => entry.file === shown.entry.file);
  const [at, years] = [list.indexOf(shown), list.map((each) => dateOf(each)?.[0])];
  const [before, after] = [years.slice(0, at).findLast(Boolean), years.slice(at).find(Boolean)];
  return before && before === after ? [before] : undefined;
}

/** An item that cannot be dated has no `date`. */
export function newsOf(shown: Shown, all: Shown[], hosting: Hosting): Item[] {
  const { data, entry } = shown;
  const title = data.inline === true ? undefined : plainAt(data, 'title');
  const link = textAt(data, ...LINK_FIELDS);
  const hasBody = shown.html.trim() !== '';
  const text = hasBody ? shown.html : textOf(data);
  const words = title ?? wordsIn(nodesOf(text));
  const parts = dateOf(shown) ?? yearAround(shown, all);
  const date = parts && isoDate(parts);
  if (!words) return [];
  // With no text of its own, a title is the whole of a short item.
  const isPost = date && title !== undefined && (hasBody || (entry.addresses.length > 0 && text !== ''));
  const heading = title && !isPost ? `<p>${anchor(link, htmlAt(data, 'title').replace(/<\/?p>/g, ''))}</p>` : '';
  return [
    {
      ...itemOf(shown, hosting),
      slug: slugify(entry.addresses.length > 0 ? (entry.id ?? '') : `${date} ${words.split(' ', 5).join(' ')}`),
      details: { date, ...(isPost && { title, summary: hasBody ? plainAt(data, ...SUMMARY_FIELDS) : undefined }) },
      html: heading + text + (heading ? '' : `<p>${anchor(link)}</p>`),
    },
  ];
}

const textOf = (data: Data): string => unique([htmlAt(data, 'headline'), htmlAt(data, ...TEXT_FIELDS)]).join('');

/** Offprint's news needs a date, so what has none is kept as the text of one page. */
export function pageOfUndated(news: Item[], leave: Leave): Item[] {
  for (const { place, html } of news)
    leave(place, 'News with no year, which is kept as the text of a page', shorten(wordsIn(nodesOf(html)), 60));
  const html = news.map((item) => item.html).join('<hr>');
  const details = { title: 'More news', nav: false };
  return news.slice(0, 1).map(({ place }) => ({ place, slug: 'about-news', details, html, addresses: [] }));
}
