import { table } from '../../support/collections.ts';
import type { Draft } from '../record.ts';

const TYPES = table({
  article: 'article-journal',
  inproceedings: 'paper-conference',
  incollection: 'chapter',
  book: 'book',
  proceedings: 'book',
  phdthesis: 'thesis',
  mastersthesis: 'thesis',
  data: 'dataset',
});
const GENRES = table({ phdthesis: 'PhD thesis', mastersthesis: "Master's thesis" });

/** What a record's BibTeX type and key give, in whichever of its formats dblp sent it. */
export function dblpDraft(bibtexType: string | undefined, key: string | undefined): Draft {
  const type = bibtexType?.toLowerCase() ?? '';
  return { type: TYPES.get(type), genre: GENRES.get(type), key, dblp: key };
}

/** The journal or conference series of a record's key: "journals/pc". */
export function dblpStream(key: string | undefined): string | undefined {
  return /^(?:journals|conf|series|reference)\/[^/]+/.exec(key ?? '')?.[0];
}

export const WITHDRAWN = 'a record that dblp marks as withdrawn';
