import { wordSet } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { singular } from '../words.ts';
import { acronymsIn, ownAcronymsIn } from './acronyms.ts';
import { isEvent, isSatellite } from './names.ts';
import { byTitle, nameOf, type VenueName } from './parse.ts';
import { EVENT_KINDS, SPONSORS } from './vocabulary.ts';

/** Words that hand-typed lists put into an event's name or leave out at will. */
const OPTIONAL = wordSet('international proceedings proc advances working');

/** An event's name, as what it is about and the rest: its sponsors, its kind and words such as "international". */
export const partsOf = byTitle(({ title, words }): { subject: string[]; trappings: string[] } => {
  const sponsors = title === title.toUpperCase() ? [] : wordsOf(acronymsIn(sponsorsPartOf(title)).join(' '));
  const isTrapping = (word: string): boolean =>
    [EVENT_KINDS, SPONSORS, OPTIONAL].some((set) => set.has(word)) || sponsors.includes(word);
  return {
    subject: words.filter((word) => !isTrapping(word)).map(singular),
    trappings: words.filter((word) => isTrapping(word) && !word.startsWith('proc')),
  };
});

/** Acronyms stand for sponsors before "Conference on", or before a subject such as "Joint Propulsion Conference". */
function sponsorsPartOf(title: string): string {
  const [, beforeKind] = /^(.*?)\b(?:conf|symp|workshop)\S* (?:on|for|in|of) /i.exec(title) ?? [];
  return beforeKind ?? /^[A-Z/]+(?= (?:\S+ ){2,}(?:Conf|Symp|Workshop|Meeting))/.exec(title)?.[0] ?? '';
}

/** How a subtitle or a place starts after a journal's name. Others, as in "Circulation: Heart Failure", name another journal. */
const AFTER_A_JOURNAL = [
  /(?<=\b(?:[A-H]|I+))(?:[.,:]| ?[-–—]) ?(?=\p{L}{3})/u,
  /: ?(?=(?:an?|the|official) .*\b(?:journal|publication|organ|quarterly|review|magazine)\b)/i,
  /(?::| [-–—]) (?=(?:international |official )?journal )/i,
  / : | = | \((?!(?:series|part|section|ser\.|suppl\S*|letters?|\w)\b)/i,
];
/** After an event's name: a year's theme, a town, a track or its exhibition. A list of subjects goes on with "and". */
const AFTER_AN_EVENT = [
  / ?: | [-–—] | \(|, (?!.*(?:,|&|\band\b))/,
  /(?<=\w \w+ (?:conference|meeting|symposium)) (?:and exhib|and expo|& ex|including|exhibit|abstracts|record$)/i,
  /(?<=^[^.]*\w{7})\. /,
];

/** What follows "NeurIPS Workshop" tells which one it is. */
const ANY_WORKSHOP = /^\S+ workshops?$/i;

/** The name without its subtitle, if it has one. */
export const headOf = byTitle((name): VenueName | undefined => {
  const breaks = (isEvent(name) ? AFTER_AN_EVENT : AFTER_A_JOURNAL).map((pattern) => name.title.search(pattern));
  const at = breaks.find((index) => index > 0);
  if (at === undefined || isSatellite(name.title.slice(at)) || ANY_WORKSHOP.test(name.title.slice(0, at)))
    return undefined;
  const head = nameOf(name.title.slice(0, at));
  return isEvent(head) === isEvent(name) && partsOf(head).subject.length > 0 ? head : undefined;
});

/** The acronym that is all of a name but for its trappings: "ICML", "ACM TACO" or "SIGMOD Conference". */
export const bareAcronymOf = byTitle((name): string | undefined => {
  const [acronym, ...others] = ownAcronymsIn(name.title);
  if (!acronym || others.length > 0 || isSatellite(name.title)) return undefined;
  return partsOf(nameOf(name.title.replace(acronym, ''))).subject.length === 0 ? fold(acronym) : undefined;
});
