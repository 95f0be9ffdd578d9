import { compact, table } from '../../support/collections.ts';
import { InputError } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { fromHtml, plainFromHtml } from '../../text/from-html.ts';
import { dateFromCsl } from '../fields/dates.ts';
import { parseDoi } from '../fields/identifiers.ts';
import { namesFromCsl } from '../fields/names.ts';
import { PREPRINT } from '../fields/preprints.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { DataFormat } from '../format.ts';
import type { Reference } from '../record.ts';
import { has, isObject, listAt, textAt, textsAt, valueAt } from '../syntax/data.ts';

/** Crossref's types, and OpenAlex's copies of them, that citation-js does not map to CSL's. */
export const CROSSREF_TYPES = table({
  'posted-content': PREPRINT,
  'book-section': 'chapter',
  'book-part': 'chapter',
  'reference-entry': 'entry',
  monograph: 'book',
  'edited-book': 'book',
  'reference-book': 'book',
  proceedings: 'book',
  'peer-review': 'review',
  'report-component': 'report',
});

export const crossref: DataFormat = {
  id: 'crossref',
  label: 'Crossref JSON',
  trust: 90,
  syntax: 'data',
  items(value) {
    if (!has(value, 'message-type')) {
      const isBareWork =
        has(value, 'DOI') && (Array.isArray(valueAt(value, 'title')) || textAt(value, 'source') === 'Crossref');
      return isBareWork ? [value] : undefined;
    }
    const kind = textAt(value, 'message-type') ?? '';
    if (kind === 'work' || kind === 'work-list') return listAt(value, kind === 'work' ? 'message' : 'message.items');
    throw new InputError(`it is a Crossref answer of the kind ${quote(kind)}, not a work or a list of works`);
  },
  read(work) {
    const text = (...paths: string[]): string | undefined => plainFromHtml(textAt(work, ...paths) ?? '') || undefined;
    const type = textAt(work, 'type') ?? '';
    // A chapter's containers are its series and then its book.
    const containers = textsAt(work, 'container-title');
    const count = valueAt(work, 'is-referenced-by-count');
    const publishedAs = listAt(work, 'relation.is-preprint-of').map((related) => parseDoi(textAt(related, 'id') ?? ''));
    return {
      csl: {
        ...(isObject(work) && work),
        type: CROSSREF_TYPES.get(type) ?? type,
        'container-title':
          containers.at(-1) ??
          (type === 'posted-content' ? textAt(work, 'institution.0.name', 'group-title') : undefined),
        'collection-title': containers.length > 1 ? containers[0] : undefined,
        page: textAt(work, 'page', 'article-number'),
        publisher:
          type === 'dissertation' ? textAt(work, 'institution.0.name', 'publisher') : textAt(work, 'publisher'),
        'publisher-place': textAt(work, 'publisher-location'),
      },
      title: withSubtitle(fromHtml(textAt(work, 'title') ?? ''), fromHtml(textAt(work, 'subtitle') ?? '')),
      authors: namesFromCsl(listAt(work, 'author')),
      editors: namesFromCsl(listAt(work, 'editor')),
      date: ['issued', 'published', 'approved'].map((field) => dateFromCsl(valueAt(work, field))).find(Boolean),
      event: text('event.name', 'event'),
      eventPlace: text('event.location'),
      publishedDoi: publishedAs.find(Boolean),
      references: listAt(work, 'reference').flatMap(readReference),
      citations: typeof count === 'number' && count > 0 ? { count, countedBy: 'Crossref' } : undefined,
    };
  },
};

function readReference(reference: unknown): Reference[] {
  const part = (...paths: string[]): string => plainFromHtml(textAt(reference, ...paths) ?? '');
  const title = part('article-title', 'volume-title');
  // Crossref writes the year 0 where it has none.
  const details = [part('author'), title, part('journal-title', 'series-title'), part('year').replace(/^0$/, '')];
  const text =
    part('unstructured') ||
    details
      .filter(Boolean)
      .map((detail) => detail.replace(/\.$/, ''))
      .join('. ');
  const doi = parseDoi(textAt(reference, 'DOI') ?? '');
  return text || doi ? [compact({ text: text || undefined, title: title || undefined, doi })] : [];
}
