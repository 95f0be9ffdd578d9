import { linksIn } from '../reading/html.ts';
import { isPersonalName } from '../reading/personal-names.ts';
import {
  afterLastInitials,
  BRACKETED_YEAR,
  END_OF_NAMES,
  isByline,
  splitAfterNames,
  splitBeforeVenue,
  YEAR,
} from './bylines.ts';
import type { Markup } from './reference-markup.ts';
import { OF_VENUE, VENUE_WORD } from './reference-words.ts';

// The signs by which a typed reference tells its title.

const AFTER_YEAR = `${BRACKETED_YEAR}[.,:]? `;
export const KIND_MARK = /\[[JCMDRPA](?:\/OL)?\](?:\/\/|\.)/;

/** How a reference marks its title, with the surest sign first. */
const TITLES = {
  // As China's standard writes it: "Oduya N, Varga I. The title[J]. Venue."
  beforeKind: new RegExp(String.raw`\. ([^.]{5,}?) ?${KIND_MARK.source}`),
  // As medicine writes it: "Oduya N, Varga I*. The title. Venue."
  afterInitials:
    /^(?:[^.,:]{2,35} \p{Lu}{1,3}[^\p{L}\d,]{0,3},)*(?:[^.,:]{2,35} \p{Lu}{1,3}| ?(?:and )?et al)[^\w.]{0,3}\. (?!\(?\d{4})(.{15,}?[.?!])(?= \p{Ll}{0,3}\p{Lu})/u,
  quotedWithQuotes: /"([^"]{5,} "[^"\s][^"]*(?<=\S)" [^"]+?)[,.]?"(?=[,. ])/,
  quoted: /["“](.{15,}?)[,.]?["”]/,
  quotedInJapanese: /(?<=[:：,，] ?)「(.{8,}?)」(?![をにがはのとで])/,
  quotedAsInTex: /(?:''|``)(.{15,}?)[,.]?''/,
  singlyQuoted: /‘(.{15,}?)[,.]?’(?!\p{L})/u,
  // As APA writes it, but with a comma before the venue: "(2020). The title, Venue, 7(1), 31-42."
  beforeNamedVenue: new RegExp(`${AFTER_YEAR}([^.?!]{15,}?), (?=[^.,]*(?:${VENUE_WORD}|학술대회|논문지))`, 'u'),
  beforeVenue: new RegExp(String.raw`${AFTER_YEAR}([^.?!]{15,}), \p{Lu}[^.,]+(?:,? [\d():, –-]+)\.?$`, 'u'),
  afterYear: new RegExp(String.raw`${AFTER_YEAR}(.{15,}?[.?!])(?= |$|\p{Lu}\p{L})`, 'u'),
  // As the ACM writes it: "Nell Oduya. 2020. The title. Venue."
  afterBareYear: /^[^\d:]+[.,] (?:19|20)\d\d[a-z]?\. (.{15,}?[.?!])(?= \p{Ll}{0,3}\p{Lu})/u,
};
const TURNED_NAME = String.raw`(?!and )\p{L}[\p{L} '’-]{1,30}, \p{Lu}\.(?:[ -]?\p{Lu}\.){0,3}[*†#]*`;
/** As Nature writes it: "Oduya, N. & Varga, I. The title. Venue 4, 20 (2020)." */
const AFTER_TURNED_NAMES = new RegExp(
  String.raw`^(?:${TURNED_NAME}(?:,? &|,? and|,) )*${TURNED_NAME}\.? (\p{Lu}(?![.,]|\p{L}+, \p{Lu}\.)[^()]{15,}?(?<!\b\p{Lu})[.?!])(?= \p{Ll}{0,3}\p{Lu})`,
  'u',
);
const NAME_AND_INITIALS = /^(?:\S+ ){0,2}\S+(?:, (?:\p{Lu}[.-]*){1,3}| (?:\p{Lu}\.-?){1,3})[,*†#]*$/u;
/** A title of two sentences, whose end only the venue's italics tell. */
const BEFORE_ITALICS = new RegExp(
  String.raw`${AFTER_YEAR}([^<&.]{15,}\. (?!In\b)(?:[^<&.\s]+ ){3,}[^<&.\s]+)\. <(?:em|i)>[^<]+<\/\w+>,? \d`,
  'u',
);
/** An initial ends none. */
const SENTENCE_END = /(?<=[^\s.-]{2}[.?!]) /;
const QUESTION = new RegExp(
  String.raw`${AFTER_YEAR}([^.]{10,}[?!]["”]?:? (?![Ii]n \p{Lu}|[^.]*(?:\d{4}|\d, \d))[^.]{8,})\. (?:[Ii]n )?$`,
  'u',
);

/** A title may go on after its question, up to the venue's italics. */
const questionBeforeItalics = (text: string, italics: string[]): string | undefined =>
  italics.map((venue) => QUESTION.exec(text.slice(0, text.lastIndexOf(venue)))?.[1]).find(Boolean);

/** Where nothing marks a title, it is the line or the sentence next to the names, and a venue follows both. */
function titleBesideNames(parts: string[]): string | undefined {
  const [first = '', second = '', ...rest] = parts;
  // The stop of "Proc." ends no names.
  const isNames = (part: string): boolean =>
    (isByline(part) && !/\bProc\.$/.test(part)) || isPersonalName(part.replace(/[*†#]|\.$/g, ''));
  const [names, venue] = splitAfterNames(second);
  const opensWithNames = (isNames(second) && rest.length > 0) || (isByline(names) && venue !== '');
  const title = isNames(first) && rest.length > 0 ? second : opensWithNames ? first : '';
  return /^\p{L}\S*(?: \S+){2,35}$/u.test(title) && !isByline(title) ? title : undefined;
}

/** One word after a comma, such as "Proc.", ends none. */
const SENTENCE = /^.{15,}?[.?!](?<!, \p{Lu}\p{L}{0,4}\.)(?= \S)/u;
const BEFORE_COMMA = /^\p{Lu}[^,]*(?: [^\s,]+){3}(?=, \p{L})/u;

/** As in "Nell Oduya, Ivo Wu, The title, Venue, 2020". */
function titleBetweenCommas(text: string): string | undefined {
  const [names, rest] = splitAfterNames(text);
  return isByline(names) ? BEFORE_COMMA.exec(rest)?.[0] : undefined;
}

/** Whether a reference opens as dblp's do: "Nell Oduya, Ivo Wu: …". */
export function hasNamesBeforeColon(text: string): boolean {
  const [, names = ''] = /^([^:]+): /.exec(text) ?? [];
  const parts = names.replace(/[*†#]/g, '').split(/, (?:and )?| and /);
  return parts.length > 1 && parts.every(isPersonalName) && !END_OF_NAMES.test(names);
}

/** Where commas part the rest, the last name may as well open a title, as in "Ivo Wu, Wet Rope: Why it slips, …". */
function titleAfterColon(text: string, isUsual: boolean): string | undefined {
  if (!hasNamesBeforeColon(text)) return undefined;
  const [names = '', rest = ''] = text.split(/: (.*)/);
  const areClosed = isUsual || / and [^,]+$|\b\p{Lu}\.[^,]*$|^[^,]+,[^,]+$/u.test(names);
  const titles = [SENTENCE, ...(areClosed ? [BEFORE_COMMA] : [])].map((pattern) => pattern.exec(rest)?.[0]);
  return titles.find((title) => title && !OF_VENUE.test(title));
}

/** As in "Nell Oduya, Ivo Wu. The title, **KNOTS 2024**". */
function titleBeforeMarkedVenue(text: string, marked: string[]): string | undefined {
  const venue = marked.find((words) => /^\p{Lu}[^,.]{1,80} (?:19|20)\d\d$/u.test(words) && text.includes(`, ${words}`));
  const [names, title] = splitAfterNames(venue ? text.slice(0, text.indexOf(`, ${venue}`)) : '');
  return isByline(names) && /^\p{Lu}[^.,]*(?: [^.,\s]+){2}$/u.test(title) ? title : undefined;
}

/** Where semicolons part the names, a comma ends them: "Nell Oduya; Ivo Wu; Ada Birch, The title, **Venue**". */
function titleAfterSemicolons(text: string, marked: string[]): string | undefined {
  const [, names = '', rest = ''] = /^((?:[^,;]+; ){2,}[^,;]+), ([^;]{15}.*)/.exec(text) ?? [];
  const end = marked.map((venue) => rest.indexOf(venue)).find((at) => at >= 0) ?? 0;
  const [, title] = /^(?!and |et al)((?:(?!\. ).){15,}?) ?[.,] $/.exec(rest.slice(0, end)) ?? [];
  return isByline(names) && !/\p{Ll}\. /u.test(names) ? title : undefined;
}

/** The stop of a middle initial, as in "Nell A. Oduya and Ivo Wu", opens no title. */
function unlessNames(title: string | undefined, text: string): string | undefined {
  const [opening = ''] = /^[^.,]+ \p{Lu}\. /u.exec(text) ?? [];
  const [first = '', second = ''] = `${opening}${title}`.replace(/[*†#]/g, '').split(/,? and |,| \(|(?<=\p{Ll})\./u);
  const areNames = text.startsWith(`${opening}${title}`) && [first, second.trim()].every(isPersonalName);
  return opening && areNames ? undefined : title;
}

/** What is marked in it, such as a venue, would tell its end better than a full stop. */
function unlessMarkedInside(title: string | undefined, marked: string[]): string | undefined {
  const startsInside = (words: string): boolean => !!words && !!title?.includes(words.split(/(?<=[.?!]) /)[0] ?? '');
  return marked.some(startsInside) ? undefined : title;
}

/** "C. elegans" ends none. */
const BEFORE_CAPITAL = /^.{15,}?[.?!](?= \p{Ll}{0,3}\p{Lu})/u;

/** A short title can look like a name, but a line of names has no other above it. */
const isTitleLine = (line: string, next: string | undefined): boolean =>
  !!next && line.includes(' ') && !isByline(line) && (isByline(next) || /(?: \p{Ll}+){2}/u.test(line));

/** Whether some text is names, and then at once a venue in italics. */
function isSignedVenue(text: string, italics: string[]): boolean {
  const [names, rest] = splitBeforeVenue(text, italics);
  return isByline(names) && italics.some((venue) => venue && rest.startsWith(venue));
}

export interface Context {
  /** Whether a heading gives it a year. */
  isDated?: boolean;
  /** Whether most references of its list do. */
  endsNamesWithColon?: boolean;
}

/** What each sign takes for the title, with the surest first. */
export function titlesIn(
  { html, text, lines, marked, italics }: Markup,
  { isDated = false, endsNamesWithColon = false }: Context,
): string[] {
  const titles = [
    BEFORE_ITALICS.exec(html)?.[1],
    questionBeforeItalics(text, italics),
    ...Object.values(TITLES).map((pattern) => unlessNames(pattern.exec(text)?.[1], text)),
    titleAfterColon(text, endsNamesWithColon),
    titleAfterSemicolons(text, marked),
    marked.find(
      (words) =>
        /(?: \S+){2}/.test(words) &&
        !isPersonalName(words.replace(/[*†#]/g, '')) &&
        !NAME_AND_INITIALS.test(words) &&
        text.includes(words) &&
        !/,.*,|^(?:In |Proc|Journal|IEEE|ACM)|^(?:\p{Lu}\S* ){1,3}(?:19|20)\d\d$|^(?:\p{Lu}+ )+\d{4}$/u.test(words),
    ),
    titleBeforeMarkedVenue(text, marked),
    // One that opens the reference, before names and a venue, is no name however short.
    marked.find(
      (words) =>
        /^\S+ .*\P{Lu}\.$/u.test(words) &&
        text.startsWith(`${words} `) &&
        !isByline(words) &&
        isSignedVenue(text.slice(words.length + 1), italics),
    ),
    marked.find((words) => words === lines[0] && isTitleLine(words, lines[1])),
    titleBesideNames(lines.filter(Boolean)),
    unlessMarkedInside(AFTER_TURNED_NAMES.exec(text)?.[1], marked),
    unlessMarkedInside(BEFORE_CAPITAL.exec(afterLastInitials(text) ?? '')?.[0], marked),
    ...(!isDated && text.search(YEAR) < 0
      ? []
      : [titleBesideNames(text.split(SENTENCE_END)), titleBetweenCommas(text)]),
  ];
  // A link that opens a title and ends at a comma tells where the venue begins.
  const linked = linksIn(html).filter(({ label }) => /(?: \S+){3}/.test(label));
  const cut = (title: string): string =>
    linked.find(({ label }) => title.startsWith(label) && /^, \p{Lu}/u.test(title.slice(label.length)))?.label ?? title;
  return titles.flatMap((title) => (title ? cut(title) : []));
}
