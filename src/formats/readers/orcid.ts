import { sortBy, table } from '../../support/collections.ts';
import { InputError } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { fromHtml, plainFromHtml } from '../../text/from-html.ts';
import { scanPart } from '../bibtex/library.ts';
import { dateOf } from '../fields/dates.ts';
import { parseArxiv, parseOrcid } from '../fields/identifiers.ts';
import { identified, parseName } from '../fields/names.ts';
import { PREPRINT } from '../fields/preprints.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { DataFormat, Reading } from '../format.ts';
import type { Draft, NameList } from '../record.ts';
import { has, listAt, textAt, valueAt } from '../syntax/data.ts';
import { readEntry } from './bibtex.ts';

const TYPES = table({
  'conference-paper': 'paper-conference',
  'conference-abstract': 'paper-conference',
  'conference-poster': 'speech',
  'lecture-speech': 'speech',
  'dissertation-thesis': 'thesis',
  'edited-book': 'book',
  'data-set': 'dataset',
  'working-paper': PREPRINT,
  preprint: PREPRINT,
  'magazine-article': 'article-magazine',
  'encyclopedia-entry': 'entry-encyclopedia',
  website: 'webpage',
});

export const orcid: DataFormat = {
  id: 'orcid',
  label: 'ORCID works JSON',
  trust: 35,
  syntax: 'data',
  items(value) {
    if (has(value, 'bulk')) return listAt(value, 'bulk').map((item) => valueAt(item, 'work') ?? item);
    if (has(valueAt(value, 'title'), 'title')) return [value];
    const works = valueAt(value, 'activities-summary.works') ?? valueAt(value, 'works') ?? value;
    return Array.isArray(valueAt(works, 'group')) ? listAt(works, 'group').map(preferredSummary) : undefined;
  },
  read(work, _note, reading) {
    const refusal = textAt(work, 'error.developer-message');
    if (refusal) throw new InputError(`ORCID answered with the error ${quote(refusal)}`);
    const type = textAt(work, 'type')?.toLowerCase().replaceAll('_', '-') ?? '';
    // Any other identifier names the journal or the book that the work is part of.
    const own = listAt(work, 'external-ids.external-id').filter(
      (id) => textAt(id, 'external-id-relationship')?.toLowerCase() === 'self',
    );
    const identifier = (kind: string): string | undefined =>
      textAt(
        own.find((id) => textAt(id, 'external-id-type') === kind),
        'external-id-value',
      );
    const cited = citationOf(work, reading);
    const contributors = contributorsOf(work, false);
    return {
      key: textAt(work, 'put-code'),
      csl: {
        type: TYPES.get(type) ?? type,
        abstract: textAt(work, 'short-description'),
        'container-title': textAt(work, 'journal-title.value'),
        language: textAt(work, 'language-code'),
        DOI: identifier('doi'),
        PMID: identifier('pmid'),
        ISBN: identifier('isbn'),
        URL: textAt(work, 'url.value'),
      },
      title: withSubtitle(
        fromHtml(textAt(work, 'title.title.value') ?? ''),
        fromHtml(textAt(work, 'title.subtitle.value', 'title.subtitle') ?? ''),
      ),
      authors: contributors.names.length >= (cited.authors?.names.length ?? 0) ? contributors : cited.authors,
      editors: contributorsOf(work, true),
      date: dateOf(...['year', 'month', 'day'].map((part) => textAt(work, `publication-date.${part}.value`))),
      arxiv: parseArxiv(identifier('arxiv')),
      volume: cited.volume,
      issue: cited.issue,
      pages: cited.pages,
    };
  },
};

/** A group holds one summary for each source that claimed the work. Its owner's choice has the highest index. */
export function preferredSummary(group: unknown): unknown {
  return sortBy(listAt(group, 'work-summary'), (summary) => -Number(textAt(summary, 'display-index') ?? 0))[0];
}

function contributorsOf(work: unknown, editors: boolean): NameList {
  const isEditor = (contributor: unknown): boolean =>
    /^editor$/i.test(textAt(contributor, 'contributor-attributes.contributor-role') ?? '');
  const names = listAt(work, 'contributors.contributor')
    .filter((contributor) => isEditor(contributor) === editors)
    .flatMap((contributor) =>
      identified(parseName(plainFromHtml(textAt(contributor, 'credit-name.value') ?? '')), {
        orcid: parseOrcid(textAt(contributor, 'contributor-orcid.path', 'contributor-orcid.uri')),
      }),
    );
  return { names };
}

/** The BibTeX that many works carry is the only place where ORCID has their volume and pages. */
function citationOf(work: unknown, { file, bibtex }: Reading): Draft {
  const [entry] = scanPart(file, { text: textAt(work, 'citation.citation-value') ?? '', line: 1 });
  return entry && !entry.fault ? readEntry(entry, bibtex, () => undefined) : {};
}
