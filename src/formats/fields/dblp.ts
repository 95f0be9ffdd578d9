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

/** What a record's BibTeX type and key give, in whichever of its formats dblp sent it. */
export function dblpDraft(bibtexType: string | undefined, key: string | undefined): Draft {
  const type = bibtexType?.toLowerCase() ?? '';
  const genre = type === 'phdthesis' ? 'PhD thesis' : type === 'mastersthesis' ? "Master's thesis" : undefined;
  const isOnArxiv = key?.startsWith('journals/corr/');
  const arxiv = isOnArxiv
    ? /abs-(\d{4})-(\d{4,5})$/
        .exec(key ?? '')
        ?.slice(1)
        .join('.')
    : undefined;
  return { type: TYPES.get(type), genre, key, dblp: key, arxiv, venue: isOnArxiv ? 'arXiv' : undefined };
}

/** The journal or conference series of a record's key: "journals/pc". */
export function dblpStream(key: string | undefined): string | undefined {
  return /^(?:journals|conf|series|reference)\/[^/]+/.exec(key ?? '')?.[0];
}
