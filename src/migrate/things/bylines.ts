import { chunk, takeWhile } from 'es-toolkit/array';
import { ET_AL } from '../../formats/fields/names/lists.ts';
import { fold } from '../../text/fold.ts';
import type { Data } from '../reading/entries.ts';
import { plainAt } from '../reading/markdown.ts';
import { isPersonalName } from '../reading/personal-names.ts';

// The names in a typed reference.

/** The pages after a volume may look like years. */
export const YEAR = /(?<![\d.:/-]|\d–|\d[,:] ?(?=\d{4}–\d))\(?\b((?:19|20)\d\d)(?:[a-z](?=\)))?\b\)?(?![.:-]?\d)/g;
/** Such as "(2020a)" or "(2020, May)", or what stands in their place. */
export const BRACKETED_YEAR = String.raw`\((?:(?:19|20)\d\d\w?(?:[, -]+\p{L}+\.?(?: \d\d?)?)?|[Ii]n [Pp]ress|[Aa]ccepted)\)`;
export const BRACKETED_MARK = /\([*†#]*\)/g;
/** As in "(*Equal contribution)" or "(with Reed Labs)". */
export const LEGEND =
  / ?\((?:[*†‡#] ?\p{L}|[*†‡#]? = |with |(?:shared |joint |co-)first|[Cc]orresponding(?= [Aa]uthor|\)))[^()]*\)/gu;
const INITIALS = /^(?:(?:\p{Lu}\.?[\s-]?){1,3}|(?:\p{Lu}\. ?){4})[*†#^]*$/u;

/** As in "Oduya, Nell and Varga, Ivo", where commas part no names. */
function isAsInBibtex(byline: string): boolean {
  const names = byline.replace(/ and others$/, '').split(/\s+and\s+/);
  const isTurned = (name: string): boolean =>
    /^[^,;&\d(]+, (?!others|(?:[JS]r|II+|Ph\.?D)\b)\p{L}[^,;&\d(]*$/u.test(name);
  return names.length > 1 && names.every(isTurned) && names.some((name) => /^\S+, |, \S+$/.test(name));
}

/** As in "Oduya, Nell, Wu, Ada, and Varga, Ivo", where only the last name shows that commas part halves too. */
const ALL_INVERTED = /^(?:[^\s,;]+, \p{Lu}\p{Ll}[^,;]*, )+and [^\s,;]+, \p{Lu}\p{Ll}[^,;]*$/u;

/** As in "Oduya, N., Wu, I. Birch, A.", where every name is turned round. */
const MISSING_COMMA =
  /(?<=^[^,.]+, (?:\p{Lu}\.[ -]?)+,.*\p{Ll}, (?:\p{Lu}\.-?)+) (?=\p{Lu}\p{Ll}+, (?:\p{Lu}\.?[ -]?)+(?:[,;*]|$))/gu;

const GAP = /([,;]| and)? ?\[?(?:…|\.{3})\]?(?:[,;]| and\b| &)? ?/;

/** The names of a byline, as BibTeX joins them. One gap in the middle stays there, so that the last author stays last. */
export function namesIn(byline: string): string {
  const [before = '', mark = ',', after = '', ...more] = byline.split(GAP);
  if (!/^\p{L}/u.test(after) || more.length > 0) return namesThenOthers(byline);
  const names = namesThenOthers(`${before}${mark} ${after}`).split(' and ');
  const next = names.findLastIndex((name) => name !== 'others' && fold(after).startsWith(fold(name)));
  return next > 0 ? names.toSpliced(next, 0, '...').join(' and ') : namesThenOthers(byline);
}

/** Commas part the names, but for one that comes before initials. */
function namesThenOthers(byline: string): string {
  const text = byline
    .replace(/[，、] ?/g, ', ')
    .replace(/(?<=, \p{Lu})([*†#]+)\./gu, '.$1')
    .replace(/(?<=\p{Ll}),([*†#]+)(?= )/gu, '$1,')
    .replace(MISSING_COMMA, ', ')
    .replace(BRACKETED_MARK, '')
    .replace(LEGEND, '')
    .replace(new RegExp(BRACKETED_YEAR, 'u'), '')
    .replace(YEAR, '')
    .replace(/ ?\(\d+ authors\)/, '')
    .replace(/ [*†] ?\p{L}[^,]* contributed equally.*/u, '')
    .replace(/(?:, (?:…|\.{3}))?(?:,? et al\.?)? [[(]?and \d+ (?:others?|more)\b.*/, ' et al')
    .replace(/[{}]|(?<=et al\.?) \(.*/g, '')
    .replace(/(?:(?<![.,][ -]?\p{Lu})\.|[\s,;:"“(])+$/u, '')
    .replace(ET_AL, ', others')
    .replace(/(?:…|\.{3})(.*?)(?:, others)?$/s, '$1, others')
    .replace(/…|\.{3}/g, '');
  if (isAsInBibtex(text)) return text;
  const parts = text
    .split(/,.*;.*,/.test(byline) ? /;|, (?=others$)/ : /[,;]| and | & /)
    .map((part) => part.trim().replace(/^(?:(?:and|&)(?: |$))+/, ''));
  const named = parts.filter(Boolean);
  if (named.length % 2 === 0 && ALL_INVERTED.test(text))
    return chunk(named, 2)
      .map((halves) => halves.join(', '))
      .join(' and ');
  // Chicago turns only the first name round.
  const isInverted = (at: number): boolean =>
    at === 1 &&
    /^[^\s,]+$/.test(parts[0] ?? '') &&
    !isPersonalName(parts[0] ?? '') &&
    /^\s*\S+ ?,/.test(text) &&
    parts.slice(2).every((part) => !part || part === 'others' || part.includes(' '));
  return named
    .map((part, at) =>
      at === 0
        ? part
        : `${INITIALS.test(part) || /^[JS]r\.?$/.test(part) || (isInverted(at) && part !== 'others') ? ',' : ' and'} ${part}`,
    )
    .join('');
}

/** A full stop may end a family name as short as "Wu". */
export const END_OF_NAMES = /\p{L}\p{Ll}(?<!\b(?:[DJS]r|St|Ch|Ph|Th|Md|Mohd|Prof))[*†#]*\. /u;
const BETWEEN_NAMES = new RegExp(`(?<=[,;] | and | & |${END_OF_NAMES.source})(?!and |& )`, 'u');

/** As in "Varga I, Oduya N. Rope Letters", where the last initial also ends the list. */
const MEDICAL_NAMES = /^[^.:]*\p{Ll} \p{Lu}{1,3}[*†]*, (?:[^.:]+, )?[^.:,]+\p{Ll} \p{Lu}{1,3}[*†]*\. /u;

/** As in "Varga, Ivo; Oduya, Nell; Wu, Ada. Rope Letters". */
const TURNED_NAMES =
  /^(?:\p{L}[\p{L} '’-]{0,25}, ?\p{Lu}[\p{L} .*†#-]{0,25}; ){2,}\p{L}[\p{L} '’-]{0,25}, \p{Lu}[\p{L} *†#-]{0,25}(?:\.-?\p{Lu})*[.,] /u;

/** The names that open some text, and what follows them. */
export function splitAfterNames(text: string): [names: string, rest: string] {
  const [list] = MEDICAL_NAMES.exec(text) ?? TURNED_NAMES.exec(text) ?? [];
  if (list) return [list, text.slice(list.length)];
  const parts = text.split(BETWEEN_NAMES);
  const isName = (part: string, at: number): boolean => {
    const name = part
      .replace(/(?<=\S) et al\.? ?$/, '')
      .replace(/[*†#]|(?:,? (?:and|&) |[,;] |(?<=\p{Ll}[*†#]*)\. )$/gu, '')
      .trim();
    return (
      /^et al\b/.test(name) ||
      INITIALS.test(name) ||
      /^[^.:]+ \p{Lu}{1,3}$/u.test(name) ||
      isPersonalName(name) ||
      (at < 2 && /^\p{Lu}\p{Ll}+, \p{Lu}\p{Ll}+[ ,.;]/u.test(text)) ||
      /^(?:(?:\p{Lu}{1,3}\.[ -]?)+[*†#^]*(?:[,;&]|et al|$)|\p{Lu}{1,3};)/u.test(parts[at + 1] ?? '')
    );
  };

  // A venue can look like a name, so the list ends where its wording says so.
  const isClosed = (at: number): boolean =>
    /\bet al\b|; $|\p{Ll}[*†#]*\. $/u.test(parts[at - 1] ?? '') || / and $/.test(parts[at - 2] ?? '');
  const end = parts.findIndex((part, at) => !isName(part, at) || isClosed(at));
  return end < 0 ? [text, ''] : [parts.slice(0, end).join(''), parts.slice(end).join('')];
}

const PARTICLE = /^(?:and|et|al\W*|v[ao]n|d[aei][lnr]?|te[nr]?)$/;
const SOME_INITIALS = /^(?:\p{Lu}[.-]{0,2}){1,3}[.,*†#]+$/u;

/** What follows a long list of names with initials, however loosely its commas and stops were typed. */
export function afterLastInitials(text: string): string | undefined {
  const words = text.split(' ');
  const opening = takeWhile(words, (word) => PARTICLE.test(word) || !/^\p{Ll}|\d|:|\p{Ll}{2}\.$/u.test(word));
  const places = opening.flatMap((word, at) => (SOME_INITIALS.test(word) ? at : []));
  const last = places.at(-1) ?? 0;
  const rest = words.slice(last + 1).join(' ');
  // A name may as well have its initials first.
  const areLast = places[0] !== 0 && places.length > 2 && /\.[*†#]*$/.test(words[last] ?? '');
  return areLast && /^\p{Lu}/u.test(rest) ? rest : undefined;
}

/** As in "… and N. Oduya ", with no mark before the venue. */
const LAST_NAME = /(?:^| and )(?:\p{Lu}\.[ -]?)+\p{Lu}[\p{L}'’-]+[*†#]* $/u;

/** Words that can all be parts of names. */
const ONLY_NAMES = /^(?:(?:\p{Lu}[\p{L}'’-]*|and|et al|v[ao]n|d[aei][lnr]?)(?![\p{L}])(?:[\s.,;&*†‡#^]|(?<=\.)-)*)+$/u;

/** Names that are turned round and marked, or that run on into the venue, end where its italics begin. */
export function splitBeforeVenue(text: string, italics: string[]): [names: string, rest: string] {
  const usual = splitAfterNames(text);
  const venues = italics.filter((words) => words && !isByline(words) && !/^et al|\b\p{Lu}\.?[*†#^,]/u.test(words));
  const starts = venues.map((venue) => text.indexOf(venue));
  const start = starts.find(
    (index) => index > 0 && ONLY_NAMES.test(text.slice(0, index)) && LAST_NAME.test(text.slice(0, index)),
  );
  if (start) return [text.slice(0, start), text.slice(start)];
  const at = venues.map((venue) => text.indexOf(venue, usual[0].length)).find((index) => index > 0) ?? text.length;
  const names = text.slice(0, at);
  const isClosed = (at < text.length ? /[.*†#^] ?$/ : /, \p{Lu}\.[.*†#^]*$/u).test(names);
  return isClosed && /^[^,;]+, \p{Lu}.*[,;]/u.test(names) && ONLY_NAMES.test(names) ? [names, text.slice(at)] : usual;
}

export function bylineAt(data: Data, field: string): string | undefined {
  const text = plainAt(data, field)?.replace(/\s*\[.*/s, '');
  const names = text?.replace(/^Authors?: */, '');
  return names && (isByline(names) || (names !== text && ONLY_NAMES.test(names))) ? names : undefined;
}

/** Whether some text is several names, and little else. */
export function isByline(text: string): boolean {
  const parts = text
    .replace(LEGEND, '')
    .replace(ET_AL, '')
    .replace(/[*†#‡…{}]|\.$/g, '')
    .split(/[,;&]| and /)
    .map((part) => part.trim())
    .filter(Boolean);
  const names = parts.filter((part) => isPersonalName(part) || INITIALS.test(part));
  return names.length > 1 && names.length >= 0.7 * parts.length && !/[\d:"“]/.test(text);
}
