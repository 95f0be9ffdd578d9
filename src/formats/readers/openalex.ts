import { table, unique } from '../../support/collections.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { areProceedings } from '../crossref/containers.ts';
import { CROSSREF_TYPES, NOT_PAPERS } from '../crossref/types.ts';
import { parseDate, withoutPadding } from '../fields/dates.ts';
import { parseOrcid } from '../fields/identifiers.ts';
import { linkTo } from '../fields/links.ts';
import { identified, parseName } from '../fields/names.ts';
import { isUnnamed } from '../fields/names/unnamed.ts';
import { pageRange } from '../fields/pages.ts';
import { PREPRINT } from '../fields/preprints.ts';
import { withoutRepeats } from '../fields/repeated-names.ts';
import { isRetractionNotice } from '../fields/retractions.ts';
import type { DataFormat } from '../format.ts';
import { containersAt, locationOf } from '../openalex/location.ts';
import type { NameList } from '../record.ts';
import { has, isObject, listAt, textAt, valueAt } from '../syntax/data.ts';

const TYPES = table({
  preprint: PREPRINT,
  article: 'article-journal',
  review: 'article-journal',
  letter: 'article-journal',
  editorial: 'article-journal',
  erratum: 'article-journal',
  retraction: 'article-journal',
  'book-review': 'article-journal',
  'data-paper': 'article-journal',
  'software-paper': 'article-journal',
  'book-chapter': 'chapter',
  'conference-paper': 'paper-conference',
  'conference-abstract': 'paper-conference',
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
    const kind = textAt(work, 'type')?.toLowerCase() ?? '';
    const title = textAt(work, 'title', 'display_name');
    const location = locationOf(work);
    const type = typeOf(kind, work, location);
    const containers = containersAt(location, type);
    const isNotice = kind === 'retraction' || isRetractionNotice(title);
    const count = valueAt(work, 'cited_by_count');
    return {
      key: textAt(work, 'id')?.split('/').at(-1),
      csl: {
        type: type === 'chapter' && areProceedings(containers) ? 'paper-conference' : type,
        title,
        abstract: uninvert(valueAt(work, 'abstract_inverted_index')),
        'container-title': containers.venue ?? textAt(work, 'host_venue.display_name'),
        'collection-title': containers.series,
        publisher: containers.publisher,
        volume: textAt(work, 'biblio.volume'),
        issue: textAt(work, 'biblio.issue'),
        page: pageRange(textAt(work, 'biblio.first_page'), textAt(work, 'biblio.last_page')),
        language: textAt(work, 'language'),
        DOI: textAt(work, 'doi', 'ids.doi'),
        PMID: textAt(work, 'ids.pmid')?.split('/').at(-1),
        ISSN: textAt(location, 'source.issn_l'),
        URL: textAt(location, 'landing_page_url'),
      },
      authors: authorsOf(work),
      date: withoutPadding(parseDate(textAt(work, 'publication_date', 'publication_year'))),
      identifiers: listAt(work, 'locations')
        .map((each) => textAt(each, 'landing_page_url'))
        .filter((url) => url?.includes('arxiv.org/')),
      links: linkTo('pdf', textAt(work, 'best_oa_location.pdf_url')),
      // Older answers call them grants.
      grants: unique(
        [...listAt(work, 'awards'), ...listAt(work, 'grants')].map((award) =>
          textAt(award, 'funder_award_id', 'award_id'),
        ),
      ),
      retracted: isNotice ? false : valueAt(work, 'is_retracted') === true || undefined,
      notAPaper: NOT_PAPERS.get(kind) ?? NOT_PAPERS.get(valueAt(work, 'is_paratext') === true ? 'paratext' : ''),
      citations: typeof count === 'number' && count > 0 ? { count, countedBy: 'OpenAlex' } : undefined,
    };
  },
};

function typeOf(kind: string, work: unknown, location: unknown): string {
  const isAtConference =
    (textAt(work, 'type_crossref') ?? textAt(location, 'raw_type')) === 'proceedings-article' ||
    textAt(location, 'source.type') === 'conference';
  return isAtConference ? 'paper-conference' : (TYPES.get(kind) ?? CROSSREF_TYPES.get(kind) ?? kind);
}

function authorsOf(work: unknown): NameList {
  const authorships = listAt(work, 'authorships');
  const printed = authorships.map((each) =>
    plainFromHtml(textAt(each, 'raw_author_name', 'author.display_name') ?? ''),
  );
  const credits = authorships.flatMap((authorship, at) => {
    const names = identified(parseName(printed[at] ?? ''), { orcid: parseOrcid(textAt(authorship, 'author.orcid')) });
    return names.map((name) => ({ name, id: textAt(authorship, 'author.id') }));
  });
  return {
    names: withoutRepeats(credits),
    truncated:
      valueAt(work, 'is_authors_truncated') === true ||
      authorships.length === LISTED_AUTHORS ||
      printed.some(isUnnamed),
  };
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
