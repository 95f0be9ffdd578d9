import { compact } from '../../support/collections.ts';
import type { Draft, Facts } from '../record.ts';

// A source with one field for where a paper appeared has its volume and pages there too, in any style. Unlike arXiv's
// journal references, these need no year, and a name with no numbers stays as it was typed.

export type Imprint = Pick<Facts, 'venue' | 'volume' | 'issue' | 'pages'>;

const LONGEST = 400;
export const MONTH =
  '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:t|uary|ruary|ch|il|e|y|ust|tember|ober|ember)?';
const YEAR = String.raw`(?:19|20)\d\d`;
/** Such as "12", "e0870", "S104-S105" and "041102(R)". */
const FIGURE = String.raw`[a-z]{0,5}\d\w*(?:[-–/]+[a-z]?\d\w*)?(?:\(R\)|\.e\d+)?`;
const LABELS = {
  volume: 'vol(?:ume)?|v(?=\\d)',
  issue: 'n[orº°]|n(?=\\.)|núm|issue|number',
  // As in "P06002", the letter may be a part of an article's number.
  pages: 'p(?!\\d{5})p?|pages?|art(?:icle)?\\.?(?: no| number)?',
};
const LABEL = Object.values(LABELS).join('|');

const ADDRESS = /\b(?:doi:? ?|https?:\S+?)?10\.\d{4,}\/\S+|https?:\S+/gi;
/** With its day or days, on either side. */
const DAY = new RegExp(
  String.raw`(?:(?<=[ (])(?<!\b(?:${LABEL})\.? )\d\d?(?:[-–]\d\d?)? )?\b${MONTH}\b\.?(?:-${MONTH})?(?: \d\d?(?:[-–]\d\d?)?\b(?!\(|:\d))?|${YEAR}[./]\d\d?[./]\d\d?`,
  'gi',
);
/** Surest first, since a volume or a page can look like a year. */
const YEARS = [String.raw`\( *${YEAR} *\)`, String.raw`(?<![\w–-]|[p:]\.? ?)${YEAR}(?![\w(–-]|:\s?\d)`].map(
  (source) => new RegExp(source),
);
/** bioRxiv's numbers begin with a day, and Google Scholar puts a space in them. */
const PREPRINT = new RegExp(String.raw`^(\w+), (${YEAR}\.\d\d\.) ?(\d\d\.\d{6,8})$`);
const SUPPLEMENT = /\((\w* ?sup[\w. ]*)\)/i;
/** As in "33, 6333 6342" and "2020:11 9017", where nothing tells what the space parts. */
const UNCLEAR = /[,:] ?\d+ \d/;
const TOKEN = new RegExp(String.raw`^(?:${FIGURE}|${MONTH}|${LABEL}|n|)$`, 'i');
/** A word such as "3DV" belongs to the name, and so does a year that no mark parts from it. */
const OPENING = new RegExp(
  String.raw`(?:\s*[,;:] *| +)(?=\(?\d+(?![\p{L}\d]|\.\d|['’])|(?:${LABEL})[.:]? ?\p{L}?\d|${MONTH}(?: \d\d?)?;\d)(?<!\w (?=${YEAR}(?:,|$)))`,
  'giu',
);
/** What follows is then a day, a part of the name, or the number of a patent or a report. */
const UNFINISHED = new RegExp(
  String.raw`\b${MONTH}\.?(?: \d\d?)?$|\([^)]*$|^\P{L}*(?:pp?\.)?$|\\$|\b(?:[Pp]atent|Report$)`,
  'u',
);

/** Parts "Rope Letters 32 (7), 1514-1524, 2017" and its like. With no numbers to take, all of it is the venue. */
export function splitImprint(typed: string | undefined): Imprint {
  const text = typed && typed.length <= LONGEST ? typed.replace(ADDRESS, '') : '';
  const [, server, month = '', serial = ''] = PREPRINT.exec(text) ?? [];
  if (server) return { venue: server, pages: month + serial };
  const [venue = '', tail = ''] =
    Array.from(text.matchAll(OPENING), ({ index }) => [text.slice(0, index), text.slice(index)]).find(
      ([head = '', rest = '']) => !UNFINISHED.test(head) && isOnlyNumbers(rest),
    ) ?? [];
  const numbers = numbersIn(tail);
  if (!numbers) return { venue: typed };
  // As in "Chaos. 2023;33(7):73", where the full stop ends no abbreviation.
  const isStopped = /^[^.]+\.$/.test(venue) && new RegExp(`^ ${YEAR}[ ;]`).test(tail);
  const name = isStopped ? venue.slice(0, -1) : venue;
  return { venue: numbers.volume ? name.replace(new RegExp(` ${YEAR}$`), '') : name, ...numbers };
}

/** A paper's address may have come from how it read without them. */
export const withImprint = (draft: Draft, imprint: Imprint): Draft =>
  Object.values(imprint).some(Boolean) ? { ...draft, ...compact(imprint), formerDrafts: [draft] } : draft;

const isOnlyNumbers = (tail: string): boolean =>
  tail
    .replace(SUPPLEMENT, '')
    .split(/\(R\)| [-–] |[\s.,;:()]/)
    .every((word) => TOKEN.test(word));

function numbersIn(tail: string): Omit<Imprint, 'venue'> | undefined {
  let rest = tail.replace(/(?<=\d) ?[-–]+ ?(?=\d)/g, '-').replace(DAY, '');
  rest = rest.replace(YEARS.find((year) => year.test(rest)) ?? '', '').replace(SUPPLEMENT, '');
  const take = (label: string): string | undefined => {
    const [labelled = '', figure] = new RegExp(String.raw`\b(?:${label})[.,:]? ?(${FIGURE})`, 'i').exec(rest) ?? [];
    rest = rest.replace(labelled, '');
    return figure;
  };
  // "Article number 7" is no issue.
  let [pages, volume, issue] = [LABELS.pages, LABELS.volume, LABELS.issue].map(take);
  const arePagesLabelled = pages !== undefined;
  // What has no label goes by its place. Pages come last, and never in brackets.
  const figures = rest.match(new RegExp(FIGURE, 'gi')) ?? [];
  const last = figures.at(-1) ?? '';
  const endsInPages = !rest.includes(`(${last})`) && (!!volume || figures.length > 1 || /^[a-z]|[-–]|\d{6}/.test(last));
  if (endsInPages) pages ??= figures.pop();
  volume ??= figures.shift();
  issue ??= SUPPLEMENT.exec(tail)?.[1] ?? figures.shift();
  const isSpanOfYears = !volume && !arePagesLabelled && new RegExp(`^${YEAR}-${YEAR}$`).test(pages ?? '');
  const isRead = figures.length === 0 && !isSpanOfYears && !UNCLEAR.test(rest);
  return isRead && (volume ?? pages) ? compact({ volume, issue, pages }) : undefined;
}
