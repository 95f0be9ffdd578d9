import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { shorten } from '../../support/phrases.ts';
import { slugify } from '../../text/fold.ts';
import type { Hosting, Item, Leave } from '../model.ts';
import { LINK_FIELDS, SUMMARY_FIELDS } from '../reading/cards.ts';
import { isDemoText } from '../reading/demo.ts';
import { anchor, nodesOf, plainAt, wordsIn } from '../reading/html.ts';
import { htmlAt, itemOf, type Shown } from './item.ts';

const TEXT_FIELDS = ['headline', 'content', 'text', 'body', 'news', 'details', 'abstract', ...SUMMARY_FIELDS];

export function newsOf(shown: Shown, hosting: Hosting, leave: Leave): Item[] {
  const { data, entry } = shown;
  const title = data.inline === true ? undefined : plainAt(data, 'title');
  const link = textAt(data, ...LINK_FIELDS);
  const isSample = isDemoText(wordsIn(nodesOf(shown.html)));
  const hasBody = shown.html.trim() !== '' && !isSample;
  const text = hasBody ? shown.html : htmlAt(data, ...TEXT_FIELDS);
  const words = title ?? wordsIn(nodesOf(text));
  const typed = textAt(entry.data, 'date', 'time', 'month');
  const date = parseDate(typed) ?? parseDate([typed, textAt(entry.data, 'year') ?? entry.label].join(' '));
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
