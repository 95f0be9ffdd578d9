import { bylineOf, type Work, yearOf } from '../../../catalog/model.ts';
import { toCsl } from '../../../cite/csl.ts';
import { toRis } from '../../../cite/ris.ts';
import { arxivUrl, doiUrl } from '../../../formats/fields/identifiers.ts';
import { displayName } from '../../../formats/fields/name-forms.ts';
import { typeLabel } from '../../../formats/fields/types.ts';
import type { DateParts, Facts, Reference } from '../../../formats/record.ts';
import { unique } from '../../../support/collections.ts';
import { shorten } from '../../../support/phrases.ts';
import { paragraphs, toPlain } from '../../../text/rich-text.ts';
import { toHtml } from '../../../text/to-html.ts';
import { foldedByline } from '../byline.ts';
import type { Context, PageEntry } from '../context.ts';
import { highwireTags } from '../metadata/highwire.ts';
import { articleJsonLd } from '../metadata/json-ld.ts';
import { capitalise } from '../row.ts';
import type { Head, PaperPage } from '../types.ts';

const AUTHORS_IN_FULL = 20;
const MOST_CITING = 20;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');

export function paperPages(context: Context): PageEntry[] {
  return context.project.catalog.works.map((work) => [work.path, () => paperPage(work, context)]);
}

function paperPage(work: Work, context: Context): PaperPage {
  const { facts } = work;
  const byline = foldedByline(work, context.addresses, AUTHORS_IN_FULL);
  const citing = context.citations.citing(work).slice(0, MOST_CITING);
  const related = context.related(work).filter((other) => !citing.includes(other));
  return {
    kind: 'paper',
    head: headOf(work, context),
    body: work.corrections.find(({ hasBody }) => hasBody)?.file,
    row: context.row(work),
    type: facts.type === 'document' || !facts.type ? 'Publication' : capitalise(facts.genre ?? typeLabel(facts.type)),
    byline,
    fullByline: byline.omitted > 0 ? foldedByline(work, context.addresses) : undefined,
    legend: legendOf(work, context.project.settings.marks),
    locator: locatorOf(facts),
    abstractHtml: facts.abstract ? paragraphs(facts.abstract).map((paragraph) => toHtml(paragraph)) : [],
    noteHtml: facts.note && toHtml(facts.note),
    image: context.attachments.picture(work, 'figure', context.addresses),
    details: detailsOf(work, context),
    topics: work.topics.map(({ title, path }) => context.link(title, path)),
    keywords: (facts.keywords ?? []).map((word) => context.link(word, `/search/?q=${encodeURIComponent(word)}`)),
    citation: { bibtex: context.bibtex(work), ris: toRis(work), csl: JSON.stringify([toCsl(work)], null, 2) },
    references: (facts.references ?? []).flatMap((reference) => referenceOf(reference, context)),
    citedBy: citing.map(context.row),
    related: related.map(context.row),
  };
}

function headOf(work: Work, { addresses, attachments }: Context): Head {
  const { facts, title } = work;
  const pdf = facts.links?.map((link) => link.kind === 'pdf' && attachments.downloads.get(link)).find(Boolean);
  const authors = bylineOf(work)
    .slice(0, 10)
    .map(({ name }) => displayName(name));
  const imprint = [authors.join(', '), work.venue?.title, yearOf(work)].filter(Boolean).join('. ');
  return {
    title,
    description: shorten(facts.abstract ? toPlain(facts.abstract) : imprint || title, 200),
    image: attachments.picture(work, 'figure', addresses)?.src,
    citationTags: highwireTags(work, pdf ? addresses.url(pdf) : undefined),
    jsonLd: articleJsonLd(work, addresses),
  };
}

/** A mark that neither the source nor site.yaml explains is not given a meaning. */
function legendOf(work: Work, siteMarks: Record<string, string>): PaperPage['legend'] {
  const meanings = new Map(Object.entries({ ...siteMarks, ...work.facts.legend }));
  const marks = unique(bylineOf(work).flatMap(({ name }) => [...(name.marks ?? '')]));
  return marks.map((mark) => [mark, meanings.get(mark) ?? 'Marked so in the paper']);
}

function dateText([year, month, day]: DateParts): string {
  return [day, month && MONTHS[month - 1], year].filter(Boolean).join(' ');
}

function locatorOf({ volume, issue, number, pages, date, status }: Facts): string {
  return [
    volume ? `${volume}${issue ? `(${issue})` : ''}` : issue && `no. ${issue}`,
    number && `no. ${number}`,
    pages && (pages.includes('-') ? `pp.\u00A0${pages.replaceAll('-', '–')}` : pages),
    date && dateText(date),
    status,
  ]
    .filter(Boolean)
    .join(', ');
}

function detailsOf(work: Work, context: Context): PaperPage['details'] {
  const { facts } = work;
  const year = yearOf(work);
  const editors = work.authors.length > 0 ? facts.editors?.names.map(displayName).join(', ') : undefined;
  const details: [label: string, value?: string, href?: string][] = [
    ['Published', facts.date && dateText(facts.date), year ? context.addresses.href(`/years/${year}/`) : undefined],
    ['DOI', facts.doi, facts.doi && doiUrl(facts.doi)],
    ['arXiv', facts.arxiv, facts.arxiv && arxivUrl(facts.arxiv)],
    ['PubMed', facts.pmid, `https://pubmed.ncbi.nlm.nih.gov/${encodeURIComponent(facts.pmid ?? '')}/`],
    ['Event', [facts.event, facts.eventPlace].filter(Boolean).join(', ')],
    ['Editors', editors],
    ['Series', facts.series],
    ['Edition', facts.edition],
    [facts.type === 'thesis' || facts.type === 'report' ? 'Institution' : 'Publisher', facts.publisher],
    ['ISBN', facts.isbn],
    [
      'Citations',
      facts.citations && facts.citations.count > 0
        ? `${facts.citations.count.toLocaleString('en')}, counted by ${facts.citations.countedBy}`
        : undefined,
    ],
  ];
  return details.flatMap(([label, value, href]) => (value ? { label, value, href } : []));
}

function referenceOf(reference: Reference, context: Context): PaperPage['references'] {
  const cited = context.citations.resolve(reference);
  const text = reference.text ?? reference.title ?? cited?.title ?? reference.doi;
  if (!text) return [];
  if (cited)
    return [{ text: text === reference.doi ? cited.title : text, href: context.row(cited).href, isOnSite: true }];
  return [{ text, href: reference.doi && doiUrl(reference.doi) }];
}
