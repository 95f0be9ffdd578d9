import { fold } from '../../text/fold.ts';
import { initialsOf, isOneSlipApart, overlap } from '../words.ts';
import { abbreviates } from './abbreviations.ts';
import { nameOf, parseVenueName, type VenueName } from './parse.ts';
import { EVENT, EVENT_KINDS, GENERIC_WORDS, PROCEEDINGS, SATELLITE, SERIES } from './vocabulary.ts';

/** The words that name a venue's subject. */
export function tellingWords(words: string[]): string[] {
  return words.filter((word) => !GENERIC_WORDS.has(word));
}

/** Generous, because it is asked only of records whose titles and authors already agree. */
export function areSameVenue(left: string, right: string): boolean {
  if (left === right) return true;
  const [a, b] = [parseVenueName(left), parseVenueName(right)];
  if (a.acronym && b.acronym && fold(a.acronym) === fold(b.acronym)) return true;
  if (isSatellite(left) !== isSatellite(right)) return false;
  return formsOf(a).some((own) => formsOf(b).some((other) => areAlike(own, other)));
}

/** A catalogue follows a name with a subtitle, a place or the name in another language. */
function formsOf(name: VenueName): VenueName[] {
  const [head = '', ...others] = name.title.split(/ ?: | [=/] | ?\(/);
  return others.length > 0 ? [name, nameOf(head)] : [name];
}

function areAlike(a: VenueName, b: VenueName): boolean {
  if (a.words.join('') === b.words.join('') || abbreviates(a, b) || abbreviates(b, a)) return a.words.length > 0;
  return covers(a, b) || covers(b, a) || overlap(tellingWords(a.words), tellingWords(b.words)) >= 0.7;
}

function covers(short: VenueName, long: VenueName): boolean {
  const subject = tellingWords(short.words);
  const words = [...long.words, fold(long.acronym ?? '')];
  const initials = [initialsOf(long.words), initialsOf(tellingWords(long.words))];
  const isIn = (word: string): boolean =>
    words.some((full) => full.startsWith(word) || (word.length >= 7 && isOneSlipApart(word, full))) ||
    (word.length >= 3 && initials.some((each) => each.includes(word)));
  return subject.length > 0 && subject.every(isIn);
}

const NAMES_A_SATELLITE = new RegExp(SATELLITE, 'i');
const NAMES_A_SERIES = new RegExp(`^(?:the )?${SERIES}`, 'i');

/** Its papers are often published again in full. */
export function isSatellite(venue: string): boolean {
  return NAMES_A_SATELLITE.test(venue);
}

export function isPeriodical(venue: string): boolean {
  return /\b(?:journal|j|trans(?:actions)?|lett(?:ers)?|magazine|bulletin|notices|record)\b/i.test(venue);
}

/** One of the book series that indexes give in place of the book. */
export function isWellKnownSeries(venue: string): boolean {
  return NAMES_A_SERIES.test(venue);
}

const DOCUMENT = String.raw`(?:thesis|dissert?ation|diplomarbeit|habilitation\w*|(?:technical|research|tech\.) ?rep(?:ort|\.)|preprint|manuscript|term paper)`;
/** "PhD thesis, …", "…, Technical Report 12" or an address, as people fill in a field that BibTeX insists on. */
const NAMES_A_DOCUMENT = new RegExp(
  String.raw`^(?:(?:ph\.? ?d\.?|doctoral|m\.?sc?\.?|b\.?sc?\.?|master\S*|bachelor\S*) )?${DOCUMENT}(?:$|[,.:;]| (?:for|in|at|no)\b)|\b${DOCUMENT},? (?:no\.? )?[a-z -]{0,9}\d|, ${DOCUMENT}$|^(?:doi:|hal-\d|https?:|www\.)`,
  'i',
);
const NAMES_A_BODY = /\b(?:universi\w+|dep(?:artmen)?t\.? of|institute of technology)\b|\b(?:press|verlag)$/i;
const NAMES_A_PUBLICATION = new RegExp(
  String.raw`${EVENT}|${PROCEEDINGS}|\b(?:re(?:view|vista|vue)|ann|papers|studies)`,
  'iu',
);

/** A book may well have a university in its title, so that says nothing of a volume. */
export function namesNoVenue(venue: string, isVolume: boolean): boolean {
  if (isPeriodical(venue) || /r[xχ]iv|ssrn/i.test(venue)) return false;
  return NAMES_A_DOCUMENT.test(venue) || (!isVolume && NAMES_A_BODY.test(venue) && !NAMES_A_PUBLICATION.test(venue));
}

export function isEvent({ words }: VenueName): boolean {
  return words.some((word) => EVENT_KINDS.has(word)) && !isPeriodical(words.join(' ')) && !words.includes('series');
}
