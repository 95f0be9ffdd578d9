import { findDoi } from '../../formats/fields/identifiers.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import type { MenuItem } from '../model.ts';
import type { Data } from '../reading/entries.ts';
import { elementsIn, linksIn, nodesOf, wordsIn } from '../reading/html.ts';
import { isPersonalName } from '../reading/personal-names.ts';
import {
  afterLastInitials,
  END_OF_NAMES,
  BRACKETED_MARK,
  BRACKETED_YEAR,
  isByline,
  LEGEND,
  splitAfterNames,
  splitBeforeVenue,
  YEAR,
} from './bylines.ts';
import { LINK_LABEL, OF_VENUE, VENUE_WORD, without } from './reference-words.ts';

// A reference that is typed as one line, cut into its title, its names and the rest.

const AFTER_YEAR = `${BRACKETED_YEAR}[.,:]? `;
/** Before the year, a raised number tells of an author's standing. */
const FOOTNOTE = new RegExp(String.raw`\s*<sup>[\s\d,*†#]*</sup>(?=.*${BRACKETED_YEAR}\W+\p{L})`, 'gsu');

/** After a name, and so before the quoted title, where it would be a charge. */
const RAISED_PLUS = /⁺(?<=\p{L} \p{Lu}\p{Ll}+⁺)(?=[^"“]*, ["“])/gu;

const ICON_OF_LINK = /(?<=<a\b[^<>]*>)\p{Emoji_Presentation}(?=<\/a>)/gu;

const KIND_MARK = /\[[JCMDRPA](?:\/OL)?\](?:\/\/|\.)/;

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
const LINE_END = /<br ?\/?>|<\/(?:p|h\d)>\s*(?=<(?:p|h\d)\b)/g;
/** A long list of names may go on in the next line. */
const WRAPPED_NAMES = /(?<=, [^,<>]+,)\s*<br ?\/?>\s*(?=((?:(?!<br).)+)<br)/g;
/** An initial ends none. */
const SENTENCE_END = /(?<=[^\s.-]{2}[.?!]) /;
/** What may come before a reference. */
const OPENINGS = {
  number: /^[[(]?\w?\d{1,3}(?:[\].)]| [-–] )\s*/,
  tags: /^(?:\[[^\]]{1,20}\]\s*)+/,
  emoji: /^(?::\w+:|[^\p{L}\p{N}"“[(])+/u,
};

const linesOf = (html: string): string[] =>
  html.split(LINE_END).map((line) => without(OPENINGS, wordsIn(nodesOf(line))));

const QUESTION = new RegExp(
  String.raw`${AFTER_YEAR}([^.]{10,}[?!]["”]?:? (?![Ii]n \p{Lu}|[^.]*\d{4})[^.]{8,})\. (?:[Ii]n )?$`,
  'u',
);

/** A title may go on after its question, up to the venue's italics. */
const questionBeforeItalics = (text: string, italics: string[]): string | undefined =>
  italics.map((venue) => QUESTION.exec(text.slice(0, text.lastIndexOf(venue)))?.[1]).find(Boolean);

/** Names that have a line to themselves are all of it, even if one is mistyped. */
function splitAfterLine(text: string, html: string): [names: string, rest: string] | undefined {
  const names = linesOf(html).find((line) => isByline(line) && text.startsWith(`${line};`));
  const isClosed = names && isPersonalName(names.replace(/.*(?:, | and )|[*†#.]+$/g, ''));
  return isClosed && !END_OF_NAMES.test(names) ? [names, text.slice(names.length + 1).trim()] : undefined;
}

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

/** A typed reference. Each sign of its title is tried in turn, until one leaves names beside it. */
export function splitReference(typed: string, { isDated = false, endsNamesWithColon = false } = {}): Data | undefined {
  const html = typed
    .replaceAll('✱', '*')
    .replace(ICON_OF_LINK, '')
    .replace(RAISED_PLUS, '†')
    .replace(WRAPPED_NAMES, (gap, line: string) =>
      [isPersonalName, isByline].some((test) => test(wordsIn(nodesOf(line)))) ? ' ' : gap,
    )
    .replace(/(?<=[\p{sc=Latn}\d>])， ?(?=[\p{sc=Latn}<])|， ?(?=.*「)/gu, ', ')
    .replace(/(?<=\p{L}[*†#]),(?=\p{Lu})/gu, ', ')
    .replace(/✉\uFE0F?|(?<=\p{Ll})[§¶]/gu, '')
    .replace(/(?<=\p{Lu}\p{Ll}+),? etc\b(?=\.?,? (?:<b>|(?:19|20)\d\d))/u, ', et al');
  const nodes = nodesOf(html.replace(FOOTNOTE, '').replace(LINE_END, '; '));
  const text = without(OPENINGS, wordsIn(nodes)).replace(LEGEND, '');
  const marked = elementsIn(nodes, 'a', 'b', 'strong', 'em', 'i').map((each) =>
    wordsIn(each).replace(OPENINGS.number, ''),
  );
  const italics = elementsIn(nodes, 'em', 'i').map(wordsIn);
  const lines = linesOf(html);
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
  return titles.map((title) => title && aroundTitle(cut(title), text, html)).find(Boolean) || undefined;
}

const BYLINE = /^(?:(?:v[ao]n|de[nr]?|te[nr]?) ){0,2}[\p{Lu}\p{Lo}][^:\d]*$/u;
/** A sentence follows the names, so what was taken for the title is the venue. */
const HOLDS_TITLE = new RegExp(String.raw`${END_OF_NAMES.source}\p{Lu}[^,;.]* \p{Ll}{2,} [^,;.]* [^,;.]{10,}\.?$`, 'u');
/** As in "Oduya, NM, …". After a title, it could be a town and its state. */
const LOOSE_INITIALS = /^\p{Lu}\p{Ll}+, (?:\p{Lu}\.?){1,3},/u;
const SOLE_AUTHOR = /^\p{Lu}\p{Ll}+, (?:\p{Lu}\. ?){1,3}\(\d{4}\)/u;
const VENUE_AND_ISSUE = /^\p{L}[^,;.\d]{2,120}[.,] +\d+\(\d+\): /u;
const VENUE_AND_YEAR = /^\p{L}[^,;.\d]{2,80}[,; ]+\(?(?:19|20)\d\d\)?\.?$/u;

function aroundTitle(title: string, text: string, html: string): Data | undefined {
  const [before = '', after = ''] = text
    .replace(KIND_MARK, '')
    .split(title)
    .map((part) => part.replace(/^(?:[\s,.;:"“”’」，．]|'')+|(?:[\s,;:"“”‘`「：，．]|'')+$/g, ''));
  const links = linksIn(html);
  const italics = elementsIn(nodesOf(html), 'em', 'i').map(wordsIn);
  // A linked title may have only a venue and a year with it, and a venue can look like a name.
  const isUnsigned =
    !before &&
    ((VENUE_AND_ISSUE.test(after) && !splitAfterNames(after)[0].includes(' and ')) ||
      (links[0]?.label.includes(title) && VENUE_AND_YEAR.test(after)));
  const [authors, rest] = isUnsigned
    ? ['', after]
    : before
      ? [before, after]
      : (splitAfterLine(after, html) ?? splitBeforeVenue(after, italics));
  const byline = authors
    .replace(new RegExp(BRACKETED_YEAR, 'u'), '')
    .replace(YEAR, '')
    .replace(BRACKETED_MARK, '')
    .replace(/(?<=\.) +\.$|:\.?$/, '');
  // A book's title is all that is in italics.
  const isCut = italics.some((words) => words.startsWith(`${title} `));
  const hasNames = !!splitAfterNames(byline)[0] || LOOSE_INITIALS.test(before) || (SOLE_AUTHOR.test(before) && !isCut);
  if (!isUnsigned && !(BYLINE.test(byline) && hasNames && !HOLDS_TITLE.test(byline))) return undefined;
  // The venue itself may be the link.
  const isVenue = ({ label, link }: MenuItem): boolean =>
    rest.startsWith(label) &&
    (link
      ? /^[.,]? ?\d/.test(rest.slice(label.length)) || /^(?:bio|med|chem|psya)rxiv$/i.test(rest)
      : !LINK_NAMES.has(label.toLowerCase())) &&
    !LINK_LABEL.test(label);
  const labels = links.flatMap((each) => (each.label.split(' ').length < 3 && !isVenue(each) ? each.label : []));
  const venue = labels
    .reduce((left, label) => left.replace(label, ''), rest)
    .replace(/\[[^\]]*\]|(?:doi: ?|http)\S*|\b(?:PMC?ID|Available (?:from|at)):.*/gi, '')
    // "2023 Nov 10;15(1):95" leaves its volume and pages.
    .replace(
      /(?:\. [^.;\d]+;|\.|;(?= \d{4} \p{L})) \d{4}(?: \p{L}{3,9}(?: \d\d?)?)?(?:;([^.]*))?(?:\..*)?\s*$/u,
      ' $1',
    );
  // A name may link to its author's page.
  const own = links.filter(({ label }) => !isPersonalName(label.replace(/[*†#]/g, '')) || !authors.includes(label));
  const year = [...text.replace(title, '').matchAll(YEAR)][0]?.[1];
  return {
    title: title.replace(/\.$/, ''),
    authors: byline,
    venue,
    year,
    url: own[0]?.link,
    links: own.slice(1).map(({ label, link }) => ({ label: label.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ''), link })),
    doi: findDoi(text.replaceAll(',', ', ')),
  };
}
