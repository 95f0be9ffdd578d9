import { table } from '../../support/collections.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate, withoutPadding } from '../fields/dates.ts';
import { parseOrcid } from '../fields/identifiers.ts';
import { linkTo } from '../fields/links.ts';
import { identified, parseName } from '../fields/names.ts';
import { pageRange } from '../fields/pages.ts';
import { PREPRINT } from '../fields/preprints.ts';
import type { DataFormat } from '../format.ts';
import { has, isObject, listAt, textAt, valueAt } from '../syntax/data.ts';
import { CROSSREF_TYPES } from './crossref.ts';

const TYPES = table({
  preprint: PREPRINT,
  article: 'article-journal',
  review: 'article-journal',
  letter: 'article-journal',
  editorial: 'article-journal',
  erratum: 'article-journal',
  'conference-paper': 'paper-conference',
});
/** Lists of works cut each work's authors at this many. */
const LISTED_AUTHORS = 100;

export const openalex: DataFormat = {
  id: 'openalex',
  label: 'OpenAlex JSON',
  trust: 45,
  syntax: 'data',
  items(value) {
    if (/openalex\.org\/W\d/.test(textAt(value, 'id') ?? '') || has(value, 'authorships')) return [value];
    return has(value, 'meta') && Array.isArray(valueAt(value, 'results')) ? listAt(value, 'results') : undefined;
  },
  read(work) {
    const authorships = listAt(work, 'authorships');
    const count = valueAt(work, 'cited_by_count');
    const type = typeOf(work);
    const isInRepository = textAt(work, 'primary_location.source.type') === 'repository' && type !== PREPRINT;
    return {
      key: textAt(work, 'id')?.split('/').at(-1),
      csl: {
        type,
        title: textAt(work, 'title', 'display_name'),
        abstract: uninvert(valueAt(work, 'abstract_inverted_index')),
        [isInRepository ? 'publisher' : 'container-title']: textAt(
          work,
          'primary_location.source.display_name',
          'primary_location.raw_source_name',
          'host_venue.display_name',
        ),
        volume: textAt(work, 'biblio.volume'),
        issue: textAt(work, 'biblio.issue'),
        page: pageRange(textAt(work, 'biblio.first_page'), textAt(work, 'biblio.last_page')),
        language: textAt(work, 'language'),
        DOI: textAt(work, 'doi', 'ids.doi'),
        PMID: textAt(work, 'ids.pmid')?.split('/').at(-1),
        ISSN: textAt(work, 'primary_location.source.issn_l'),
        URL: textAt(work, 'primary_location.landing_page_url'),
      },
      authors: {
        names: authorships.flatMap((authorship) => {
          const name = parseName(plainFromHtml(textAt(authorship, 'raw_author_name', 'author.display_name') ?? ''));
          return identified(name, { orcid: parseOrcid(textAt(authorship, 'author.orcid')) });
        }),
        truncated: valueAt(work, 'is_authors_truncated') === true || authorships.length === LISTED_AUTHORS,
      },
      date: withoutPadding(parseDate(textAt(work, 'publication_date', 'publication_year'))),
      identifiers: listAt(work, 'locations')
        .map((location) => textAt(location, 'landing_page_url'))
        .filter((url) => url?.includes('arxiv.org/')),
      links: linkTo('pdf', textAt(work, 'best_oa_location.pdf_url')),
      citations: typeof count === 'number' && count > 0 ? { count, countedBy: 'OpenAlex' } : undefined,
    };
  },
};

function typeOf(work: unknown): string {
  const type = textAt(work, 'type') ?? '';
  const isAtConference =
    textAt(work, 'type_crossref', 'primary_location.raw_type') === 'proceedings-article' ||
    textAt(work, 'primary_location.source.type') === 'conference';
  return isAtConference ? 'paper-conference' : (TYPES.get(type) ?? CROSSREF_TYPES.get(type) ?? type);
}

/** OpenAlex gives an abstract as the positions of each of its words. */
function uninvert(index: unknown): string {
  const words = Object.entries(isObject(index) ? index : {}).flatMap(([word, positions]) =>
    (Array.isArray(positions) ? positions : []).map((position) => ({ word, at: Number(position) })),
  );
  return words
    .sort((a, b) => a.at - b.at)
    .map(({ word }) => word)
    .join(' ');
}
