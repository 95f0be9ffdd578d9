import { bylineOf, type Work } from '../../../catalog/model.ts';
import { isoDate } from '../../../formats/fields/dates.ts';
import { invertedName } from '../../../formats/fields/name-forms.ts';
import { table } from '../../../support/collections.ts';

/** Every list repeats these. A longer byline is on the paper's own page. */
const MOST_AUTHORS = 30;

const GENRES = table<[format: string, genre: string, titleKey: string, venueKey: string]>({
  'paper-conference': ['book', 'proceeding', 'atitle', 'btitle'],
  chapter: ['book', 'bookitem', 'atitle', 'btitle'],
  book: ['book', 'book', 'btitle', 'series'],
  report: ['book', 'report', 'btitle', 'series'],
  thesis: ['dissertation', 'dissertation', 'title', 'inst'],
  article: ['journal', 'preprint', 'atitle', 'jtitle'],
});

/** The OpenURL that lets Zotero save a paper from a list. */
export function coinsOf(work: Work): string {
  const { facts } = work;
  const [format, genre, titleKey, venueKey] = GENRES.get(facts.type ?? '') ?? [
    'journal',
    'article',
    'atitle',
    'jtitle',
  ];
  const names = bylineOf(work).slice(0, MOST_AUTHORS);
  const fields = [
    ['ctx_ver', 'Z39.88-2004'],
    ['rft_val_fmt', `info:ofi/fmt:kev:mtx:${format}`],
    ['rft_id', facts.doi && `info:doi/${facts.doi}`],
    ['rft.genre', genre],
    [`rft.${titleKey}`, work.title],
    [`rft.${venueKey}`, facts.type === 'thesis' ? facts.publisher : facts.venue],
    ['rft.date', facts.date && isoDate(facts.date)],
    ['rft.volume', facts.volume],
    ['rft.issue', facts.issue],
    ['rft.pages', facts.pages],
    ...names.map(({ name }) => [name.literal === undefined ? 'rft.au' : 'rft.aucorp', invertedName(name)]),
  ];
  return new URLSearchParams(fields.filter((field): field is string[] => Boolean(field[1]))).toString();
}
