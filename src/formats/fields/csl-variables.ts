/** The facts that are one line of text, and their CSL variables. */
export const CSL_VARIABLES = {
  status: 'status',
  venue: 'container-title',
  event: 'event-title',
  eventPlace: 'event-place',
  series: 'collection-title',
  volume: 'volume',
  issue: 'issue',
  pages: 'page',
  number: 'number',
  edition: 'edition',
  genre: 'genre',
  publisher: 'publisher',
  place: 'publisher-place',
  language: 'language',
  doi: 'DOI',
  pmid: 'PMID',
  isbn: 'ISBN',
  issn: 'ISSN',
  url: 'URL',
} as const;

export type LineFact = keyof typeof CSL_VARIABLES;
export const LINE_FACTS = Object.keys(CSL_VARIABLES) as LineFact[];
