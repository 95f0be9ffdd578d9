import type { Facts } from '../../../formats/record.ts';

const AUTHORS_WHEN_SHORTENED = 10;

export function withFewAuthors(facts: Facts): Facts {
  const authors = facts.authors && { names: facts.authors.names.slice(0, AUTHORS_WHEN_SHORTENED), truncated: true };
  return { ...facts, authors };
}

/**
 * A paper as its page and the lists cite it. A site that does not give everyone a page does not repeat thousands of
 * names either. They stay in the paper's byline, its cite.bib and the exports of the whole site.
 */
export function asCited<Paper extends { facts: Facts; authors: unknown[]; bibtex: string; shortBibtex?: string }>(
  paper: Paper,
  { settings }: { settings: { authorPages: string } },
): Paper {
  const { facts, authors, shortBibtex } = paper;
  if (!shortBibtex || settings.authorPages === 'everyone') return paper;
  return {
    ...paper,
    facts: withFewAuthors(facts),
    authors: authors.slice(0, AUTHORS_WHEN_SHORTENED),
    bibtex: shortBibtex,
  };
}
