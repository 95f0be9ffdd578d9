import { posix } from 'node:path';
import { without } from 'es-toolkit/array';
import { pick, pickBy } from 'es-toolkit/object';
import { stringify } from 'yaml';
import { findDoi } from '../../formats/fields/identifiers.ts';
import { splitImprint } from '../../formats/fields/imprints.ts';
import { asText, has, listAt, textAt } from '../../formats/syntax/data.ts';
import { groupBy, unique } from '../../support/collections.ts';
import type { Checkout } from '../checkout.ts';
import type { Papers } from '../model.ts';
import { isDemoText } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import { labelOfKey } from '../reading/fields.ts';
import { rowOf } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { htmlAt, paperPageOf, type Shown } from './item.ts';
import { withOtherFields } from './other-fields.ts';
import { linksToPages, withoutNamedLinks } from './paper-links.ts';

// HugoBlox keeps each paper in a folder, which Offprint can read too.

const SAMPLE_BODY = /Click the _?Cite_? button above|Supplementary notes can be added here|Add the \*\*full text/;
const LONGEST_VENUE = 150;
const OWN_VENUE_FIELDS = ['conference', 'venue', 'journal'];

/** A lab's own Hugo layout may have other fields than HugoBlox's. */
export function isOfOwnMaking({ data, entry }: Shown, checkout: Checkout): boolean {
  const isHugoBlox =
    has(data, 'publication', 'publication_types', 'url_pdf') ||
    checkout.first(posix.join(posix.dirname(entry.file), 'cite.bib'));
  return has(data, ...OWN_VENUE_FIELDS) && !isHugoBlox;
}

export function bundleMaker(all: Shown[], checkout: Checkout): (paper: Shown) => Papers {
  const namesakes = groupBy(all, ({ entry }) => entry.id);
  const byPlace = groupBy(all, ({ data }) => plainAt(data, 'publication'));
  return (paper) => {
    const { id = '', file, data } = paper.entry;
    // Bundles in different folders may have one name.
    const folder = namesakes.get(id)?.length === 1 ? id : file.replace(/^content\/|(?:\/index)?\.[^/]*$/g, '');
    // A page may have been copied from another, whose numbers would make the two one paper.
    const isCopied = (byPlace.get(plainAt(data, 'publication') ?? '')?.length ?? 0) > 1;
    return bundle(paper, folder, imprintOfPage(data, isCopied), checkout);
  };
}

/** A page may have its volume, its pages and its DOI typed after its venue. One number alone may be a part of the name. */
function imprintOfPage(data: Data, isCopied: boolean): Data {
  // Its list printed the short name, which may be all that it has.
  const short = has(data, 'publication.name', ...OWN_VENUE_FIELDS) ? undefined : textAt(data, 'publication_short');
  const place = textAt(data, 'publication') ?? short;
  const typed = plainAt([place?.replace(/^In (?=[*_[])/, '')], '0') ?? '';
  const { venue: name, ...numbers } = isCopied ? {} : splitImprint(typed);
  const own = pickBy(pick(data, ['volume', 'issue', 'pages']), (value) => !!asText(value));
  if (numbers.issue ?? numbers.pages)
    return { publication: { name, ...numbers, ...own }, doi: textAt(data, 'doi') ?? findDoi(typed) };
  if (textAt(own, 'volume', 'pages'))
    return { publication: { name: place ?? textAt(data, ...OWN_VENUE_FIELDS), ...own } };
  return place
    ? { publication: place.replace(new RegExp(`,? \\(${textAt(data, 'date')?.match(/^\d{4}/)?.[0]}\\)$`), '') }
    : {};
}

function bundle(shown: Shown, folder: string, imprint: Data, checkout: Checkout): Papers {
  const { file, data } = shown.entry;
  // A lab's own button may offer it under another name.
  const offered = listAt(data, 'links').find((link) =>
    /^(?:cite|bib\w*) [^/]+\.bib$/i.test(`${textAt(link, 'name', 'type')} ${textAt(link, 'url')}`),
  );
  const names = unique(['cite.bib', textAt(offered, 'url')]).map((name) => posix.join(posix.dirname(file), name));
  const bibtex = /\/index\./.test(file) ? checkout.first(...names) : undefined;
  const path = `${folder}/index.md`;
  const [links, named] = withoutNamedLinks(
    bibtex && bibtex === names.at(-1) && offered ? without(listAt(data, 'links'), offered) : data.links,
  );
  const front = {
    publication: textAt(data, ...OWN_VENUE_FIELDS) ?? '',
    ...data,
    ...(!bibtex && imprint),
    // Hugo shows the day on which a page went up, where it has no other date.
    date: data.date ?? data.publishDate,
    picture: undefined,
    links,
  };
  const text = `---\n${stringify(front)}---\n`;
  const all = [
    ...Object.keys(data).flatMap((key) => (key.startsWith('url_') ? { name: labelOfKey(key), url: data[key] } : [])),
    ...listAt(front, 'links'),
  ].map((each) => ({ label: textAt(each, 'name', 'label', 'type') ?? 'Link', link: textAt(each, 'url') ?? '' }));
  const row = [...named, ...linksToPages(all.filter(({ link }) => !shown.entry.addresses.includes(link)))];
  const remarks = { ...shown, data: pick(shown.data, ['subtitle', 'image']) };
  const html =
    withOtherFields(remarks, textOfBundle(shown), [data.title, front.publication], checkout.leave) + rowOf(row);
  return {
    sources: [
      { origin: file, path, text },
      ...(bibtex ? [{ origin: bibtex, path: `${folder}/cite.bib`, text: checkout.text(bibtex) }] : []),
    ],
    papers: [paperPageOf(shown, path, html)],
  };
}

/** Its list shows the summary, which some labs use for an abstract, and others to repeat the venue. */
function textOfBundle({ entry: { data, body }, html }: Shown): string {
  const own = SAMPLE_BODY.test(body) ? '' : html.trim();
  const summary = textAt(data, 'abstract') ? '' : (textAt(data, 'summary') ?? '');
  return own || (summary.length > LONGEST_VENUE && !isDemoText(summary) ? htmlAt(data, 'summary') : '');
}
