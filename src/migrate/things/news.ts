import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { shorten } from '../../support/phrases.ts';
import { slugify } from '../../text/fold.ts';
import type { Hosting, Item, Leave } from '../model.ts';
import { LINK_FIELDS, SUMMARY_FIELDS } from '../reading/cards.ts';
import { anchor, nodesOf, plainAt, wordsIn } from '../reading/html.ts';
import { htmlAt, itemOf, type Shown } from './item.ts';

const TEXT_FIELDS = ['headline', 'content', 'text', 'body', 'news', 'details', 'abstract', ...SUMMARY_FIELDS];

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

export function newsOf(shown: Shown, all: Shown[], hosting: Hosting, leave: Leave): Item[] {
  const { data, entry } = shown;
  const title = data.inline === true ? undefined : plainAt(data, 'title');
  const link = textAt(data, ...LINK_FIELDS);
  const hasBody = shown.html.trim() !== '';
  const text = hasBody ? shown.html : htmlAt(data, ...TEXT_FIELDS);
  const words = title ?? wordsIn(nodesOf(text));
  const date = dateOf(shown) ?? yearAround(shown, all);
  if (!date && words) leave(entry, 'News with no date that names a year', shorten(words, 60));
  if (!date || !words) return [];
  // With no text of its own, a title is the whole of a short item.
  const isPost = title !== undefined && (hasBody || (entry.addresses.length > 0 && text !== ''));
  const heading = title && !isPost ? `<p>${anchor(link, htmlAt(data, 'title').replace(/<\/?p>/g, ''))}</p>` : '';
  return [
    {
      ...itemOf(shown, hosting),
      slug: slugify(
        entry.addresses.length > 0 ? (entry.id ?? '') : `${isoDate(date)} ${words.split(' ', 5).join(' ')}`,
      ),
      details: {
        date: isoDate(date),
        ...(isPost && { title, summary: hasBody ? plainAt(data, ...SUMMARY_FIELDS) : undefined }),
      },
      html: heading + text + (heading ? '' : `<p>${anchor(link)}</p>`),
    },
  ];
}
