import { memoize, once } from 'es-toolkit/function';
import { bylineOf } from '../../../catalog/model.ts';
import { type Citations, indexCitations, relatedFinder } from '../../../catalog/related.ts';
import { toCsl } from '../../../cite/csl.ts';
import { highwireTags } from '../../../cite/highwire.ts';
import { toRis } from '../../../cite/ris.ts';
import { doiUrl } from '../../../formats/fields/identifiers.ts';
import { displayName } from '../../../formats/fields/name-forms.ts';
import type { Reference } from '../../../formats/record.ts';
import { unique } from '../../../support/collections.ts';
import { shorten } from '../../../support/phrases.ts';
import { paragraphs, toPlain } from '../../../text/rich-text.ts';
import { toHtml } from '../../../text/to-html.ts';
import type { Paper, Site } from '../../collections/site.ts';
import { foldedByline } from '../../parts/byline.ts';
import { articleJsonLd } from '../../parts/json-ld.ts';
import { newsCard } from '../../parts/news-card.ts';
import { kindOf, rowOf, statusOf } from '../../parts/row.ts';
import type { Head, PaperPage } from '../../props.ts';
import type { PageEntry } from '../../routes/page-entry.ts';
import { asCited } from './abridged.ts';
import { detailsOf, locatorOf } from './details.ts';

const AUTHORS_IN_FULL = 20;

export function paperPages(site: Site): PageEntry<PaperPage>[] {
  const indexes = once(() => ({ citations: indexCitations(site.works), related: memoize(relatedFinder(site.works)) }));
  return site.works.map((paper) => ({
    path: paper.path,
    describe: () => paperPage(paper, site, indexes().citations, indexes().related(paper)),
  }));
}

function paperPage(paper: Paper, site: Site, citations: Citations<Paper>, related: Paper[]): PaperPage {
  const { facts } = paper;
  const byline = foldedByline(paper, AUTHORS_IN_FULL);
  const cited = asCited(paper, site);
  const citing = citations.citing(paper);
  return {
    kind: 'paper',
    head: headOf(cited, site),
    body: paper.bodyFile,
    row: rowOf(paper, site),
    type: kindOf(paper, site) ?? site.t('paper.untyped'),
    byline,
    fullByline: byline.omitted > 0 ? foldedByline(paper) : undefined,
    legend: legendOf(paper, site),
    locator: locatorOf({ ...facts, status: statusOf(paper) }, site),
    abstractHtml: facts.abstract ? paragraphs(facts.abstract).map((paragraph) => toHtml(paragraph)) : [],
    noteHtml: facts.note && toHtml(facts.note),
    image: paper.figure,
    details: detailsOf(paper, site),
    topics: paper.topics.map(({ title, href }) => ({ label: title, href })),
    projects: site.projects
      .filter(({ works }) => works.includes(paper))
      .map(({ title, href }) => ({ label: title, href })),
    news: site.news.filter(({ works }) => works.includes(paper)).map((item) => newsCard(item, site)),
    keywords: (facts.keywords ?? []).map((word) => site.link(word, `/search/?q=${encodeURIComponent(word)}`)),
    citation: { bibtex: cited.bibtex, ris: toRis(cited), csl: JSON.stringify([toCsl(cited)], null, 2) },
    references: (facts.references ?? []).flatMap((reference) => referenceOf(reference, citations.resolve(reference))),
    citedBy: citing.map((paper) => rowOf(paper, site)),
    related: related.filter((other) => !citing.includes(other)).map((paper) => rowOf(paper, site)),
  };
}

function headOf(paper: Paper, { addresses }: Site): Head {
  const { facts, title } = paper;
  const pdf = paper.links.find(({ kind, isLocal }) => kind === 'pdf' && isLocal);
  const authors = bylineOf(paper)
    .slice(0, 10)
    .map(({ name }) => displayName(name));
  const imprint = [authors.join(', '), paper.venue?.title, paper.year].filter(Boolean).join('. ');
  return {
    title,
    description: shorten(facts.abstract ? toPlain(facts.abstract) : imprint || title, 200),
    image: paper.figure?.src,
    citationTags: highwireTags(facts, pdf && addresses.absolute(pdf.href)),
    jsonLd: articleJsonLd(paper, addresses),
  };
}

/** A mark that neither the source nor site.yaml explains is not given a meaning. */
function legendOf(paper: Paper, site: Site): PaperPage['legend'] {
  const meanings = new Map(Object.entries({ ...site.settings.marks, ...paper.facts.legend }));
  const marks = unique(bylineOf(paper).flatMap(({ name }) => [...(name.marks ?? '')]));
  return marks.map((mark) => [mark, meanings.get(mark) ?? site.t('byline.unexplainedMark')]);
}

function referenceOf(reference: Reference, cited: Paper | undefined): PaperPage['references'] {
  const { number } = reference;
  const text = reference.text ?? reference.title ?? cited?.title ?? reference.doi;
  if (!text) return [];
  if (cited) return [{ number, text: text === reference.doi ? cited.title : text, href: cited.href, isOnSite: true }];
  return [{ number, text, href: reference.doi && doiUrl(reference.doi) }];
}
