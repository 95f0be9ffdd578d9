import { capitalize } from 'es-toolkit/string';
import { textAt } from '../../formats/syntax/data.ts';
import { anyOf } from '../../support/patterns.ts';
import { JAPANESE_SHAPE } from '../reading/east-asian-names.ts';
import type { Data } from '../reading/entries.ts';
import { HONORIFIC, inLatinPunctuation, isPersonalName, startsWithName } from '../reading/personal-names.ts';

/** A line such as "Dr. Nell Oduya, postdoc (2019-2021) → Harbour Office". */
export interface NameLine {
  name: string;
  /** Most often a role. */
  remark?: string;
  /** Where they went on to. */
  next?: string;
}

/** What ends a name. One in another script, or a nickname in brackets, is part of it. */
const ENDINGS = {
  punctuation: /(?<=\S\s+\S+|^[一-鿿]{2,4})\s*(?:[,:|]|\s[-–—/])(?![^()]*\))\s*/,
  squareBrackets: /(?<=\S\s+\S+)\s+(?=\[[^\]]{4})/,
  arrow: /\s*(?:[→-⇿➔-➾]|--?>)/,
  degree: /\s+(?=(?:Ph\.?D|[BM]\.?Sc|M\.D)\b|M\.A\.?$)/,
  years: /\s+(?=\d{4} ?[-–] ?(?:\d{4}|present))/,
  classYear: /\s+(?=['‘’]\d\d[A-Z]?\b)/,
  yearsInBrackets: /\s*(?=\([^()]*\d{4}[^()]*\))/,
  sentence: /(?:\s*\((?:s?he|they)\/[a-z/]+\))?\s+(?=(?:is|was|from) )/,
  bracketsInSentence: /\s*(?=\([^()]*\) (?:on|and|at|in|for|with) )/,
  nestedBrackets: /\s*(?=\([^()]*\()/,
  finalBrackets: new RegExp(
    String.raw`\s*(?=\((?!${JAPANESE_SHAPE}\))(?=[^()]*[a-z\d]|[^()]{5})[^()]*\)(?:\W*$|\s*[-–,:(→-⇿➔-➾]| \d{4}))`,
    'u',
  ),
};
const EMOJI = / ?(?:\p{Emoji_Presentation}(?:\u200D\p{Extended_Pictographic}|\uFE0F)* ?)+/gu;
/** As in "MSc Nell Oduya". */
const DEGREE_FIRST = /^(?:Ph\.?D|[BM]\.?Sc)\.? (.+)/is;
/** A date may open a name, to sort by. */
const DATE_FIRST = /^(\d{4})(?:[-./]\d\d?){0,2}:? (\p{Lu}\D+)$/u;
const AFTER_NAME = anyOf(...Object.values(ENDINGS));
const WENT_ON_TO = /\s*(?:[→-⇿➔-➾]|--?>|[;,]? \b(?:next|first job|now|currently|current position)(?::| at\b))\s*/i;

/** What is trimmed from a remark, in turn. */
const TRIMMINGS: Record<string, [pattern: RegExp, kept: string]> = {
  punctuation: [/^[\s,:|/–—-]+|(?<!\.\w\w?)\.$|[,;]$/g, ''],
  verb: [/^(?:\([a-z/]+\) )?(?:is|was) (?:an? |the )?/, ''],
  doctorate: [/^(?:Ph\.?D|M\.?D)\.?(?:$|(?:, ?(?:Ph\.?D|M\.?D|M\.?Sc)\.?)*\s+[–—|-]\s+)/, ''],
  firstOfTwoBrackets: [/^\(([^()]*\d{4})\)(?=\. Next)/, '$1'],
  outerBrackets: [/^\(([^()]*\([^()]*\)[^()]*)\)$/, '$1'],
  brackets: [/^\(\s*([^()]*?)\s*(?:\)|$)$|^\[([^[\]]*)\]$/, '$1$2'],
  openingBrackets: [/^\[([^[\]]*)\] (?:--|[-–—]) |^\(([^()]*)\) (?=on )/, '$1$2, '],
};

/** After a comma, only a short last word tells a family name from a subject. */
const OWN_SCRIPT_FIRST = new RegExp(
  String.raw`^([\p{sc=Han}\p{sc=Hang}]{2,4}|\p{sc=Hang} \p{sc=Hang}{2}|${JAPANESE_SHAPE})( ?\([^()]+\)|, [^(),]+ \p{L}{2,5}$| ?[|/] [^(),]+$)`,
  'u',
);

const OWN_SCRIPT_LAST = /(?<=^[\p{sc=Latn} -]+), ([\p{sc=Han}\p{sc=Hang}]{2,3})$/u;

/** Papers have the Latin spelling, so it goes first. */
function inLatinFirst(both: string, own: string, rest: string): string {
  const latin = rest.replace(/^[ ,(|/]+|\)$/g, '');
  return isPersonalName(latin) ? `${latin} (${own})` : both;
}

/** As in "Fa18". */
const SHORT_TERM = /\b(Sp|Su|Fa)([0-3]\d)\b/g;
const SEASONS = ['Spring', 'Summer', 'Fall'];
const wholeTerm = (_: string, start: string, year: string): string =>
  `${SEASONS.find((season) => season.startsWith(start))} 20${year}`;

export function readNameLine(line: string): NameLine {
  const text = inLatinPunctuation(line)
    .replace(DATE_FIRST, (all, year: string, rest: string) =>
      isPersonalName(rest.replace(/\(.*\)/, '')) ? `${rest} (${year})` : all,
    )
    .replace(HONORIFIC, '')
    .replace(DEGREE_FIRST, (all, rest: string) => (startsWithName(rest) ? rest : all))
    .replace(EMOJI, ' ')
    .replace(SHORT_TERM, wholeTerm)
    .trim()
    .replace(OWN_SCRIPT_FIRST, inLatinFirst)
    .replace(OWN_SCRIPT_LAST, (all, own: string) => (isPersonalName(own) ? ` (${own})` : all));
  const [name = ''] = text.split(AFTER_NAME);
  const [rest = '', ...steps] = text.slice(name.length).split(WENT_ON_TO);
  const remark = Object.values(TRIMMINGS).reduce((left, [pattern, kept]) => left.replace(pattern, kept), rest);
  return { name, remark: remark || undefined, next: steps.at(-1)?.replace(/(?<!\(.*)\)$|\.$/, '') };
}

const YEAR = String.raw`(?:19|20)\d\d`;
const SEASON = String.raw`(?:(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Spring|Summer|Fall|Autumn|Winter)[a-z]*[.,]? )?`;
const SPAN = new RegExp(
  String.raw`\b(${YEAR})(?:[./] ?\d\d?\.?|-\d\d(?= )| \p{L}+)?\s*(?:--?|[–—至~]|to)\s*(?:\p{L}+[.,]? |\d\d?/)?(${YEAR}|now|present|(?=[\s.)]*(?:$|,)))`,
  'iu',
);
const ONE_YEAR = new RegExp(String.raw`(?:^~?${SEASON}|\(|, (?=${YEAR}$))(${YEAR})(?:$|\)|(?<=^\d+), \D)`);
const ONLY_YEARS = new RegExp(
  String.raw`^(?:Period: |~)?(?:\d\d?/|${SEASON})${YEAR}(?:\.\d\d?)?(?:\s*[-–—]\s*(?:\d\d?/|${SEASON})${YEAR}(?:\.\d\d?)?)?\.?$`,
  'i',
);

/** "2023-24" is two years, where "2009-11" may be a month. */
const withWholeYears = (text: string): string =>
  text.replace(/\b(?<=20(\d\d) ?[-–] ?)(?=(\d\d)\b(?![-./]))/g, (_, from: string, to: string) =>
    Number(to) > Math.max(12, Number(from)) ? '20' : '',
  );

/** Such as "May 2015 - Spring 2018", with nothing to say that it is the time of a degree elsewhere. */
export const ONLY_PERIOD = new RegExp(
  String.raw`^${SEASON}${YEAR}(?:\.\d\d)? ?[-–—] ?(?:${SEASON}${YEAR}(?:\.\d\d)?|now|present)?$`,
  'i',
);

const POST_AT_PLACE = String.raw`(?!.*(?:advis|supervis)ed|(?:(?! at ).)*(?:[Ii]ntern(?:ship)?\b|[Vv]isit|[Ff]rom |joint|\b[Tt]hesis|[Pp]aper|[Aa]ward))((?:\p{L}\S* ){1,4}at \p{Lu}.+)`;

/** Such as "postdoc, now rigger at Ropewalk" and "(postdoc): Harbour Office". */
const THEN_AND_NOW = [
  /^\(((?:[^()]|\([^()]*\))*)\)\s*[-–—:,]\s*(?:now |currently )?(.+)/,
  /^(?:(.*?)\s*[,;–—-]\s+)?(?:now|currently)[,:]? (?:at |an? )?(.+)/i,
  /^(.*?)[;,.] (?:(?:next(?: position| stop)?|current position)(?::| -)|now at) (.+)/i,
  /^(.*) \((?:next:|then) (.+)\)$/i,
  /^(.*\d{4}\)) ?\((?:currently|now) (?:at )?([^()]+)\)$/,
  /^([^→]+?) ?→ ?([^→]+)$/,
  /^(.+) Current: (.+)/,
  /^([^;]*\d{4}); (?!(?:co-?)?(?:advis|supervis)|thesis|with )([^;\d]+?)\.?$/i,
  new RegExp(String.raw`^\(([^()]*\d\d)\) ${POST_AT_PLACE}`, 'u'),
  new RegExp(String.raw`^([^()]*\d{4}) [-–—] ${POST_AT_PLACE}`, 'u'),
  new RegExp(String.raw`^(?![Vv]isit)(.*\d{4}\))\. ${POST_AT_PLACE}`, 'u'),
  /^(.*\d\d), \p{Lu}\p{Ll}+ (?:is|works) (?:now|currently) (?:at |an? )?(.+)/u,
  /^(.*\d{4})\. ((?:\w+ ){0,2}(?:Head|Professor|Scientist|Researcher|Postdoc|Engineer|Director|Fellow|Lecturer)\b.+)/,
];

/** As in "2017-2019, Harbour Office" and "2017-2019 (Harbour Office)". */
const PLACE_AFTER_YEARS = /^(\d{4} ?[-–] ?\d{4})(?:, ([^\d]+)| \(([^\d()]+)\))$/;
const NO_PLACE =
  /\b(?!of|at|and)\p{Ll}|Ph\.?D|\b[BM]\.?(?:Sc?|A)\b|Master|Student|Intern\b|Post-?doc|Visit|Fellow|grad|(?:\S+ ){7}|^(?:\S+ ){0,2}\S*(?:Science|Engineering|ics|(?<!Techn)ology|istry)$/u;

/** Under a heading that says what they were, a name after their years is where they went. */
export function placeAfterYears(text = ''): Pick<NameLine, 'remark' | 'next'> | undefined {
  const [, remark, plain, next = plain] = PLACE_AFTER_YEARS.exec(text) ?? [];
  // A name in brackets may be their adviser's.
  return next && !NO_PLACE.test(next) && (plain ?? !isPersonalName(next)) ? { remark, next } : undefined;
}

const PAST = /^(?:(?:Ph\.?D|[BM]\.?(?:Sc?|Phil))\.?(?: student| in \w+)?,? \(?\d{4}|Period:)/;

/** What is said of an alumnus may hold both what they were and where they are. */
export function readStanding(text: string | undefined): Pick<NameLine, 'remark' | 'next'> {
  const [, remark, next] = THEN_AND_NOW.map((pattern) => pattern.exec(text ?? '')).find(Boolean) ?? ['', text];
  if ([ONLY_PERIOD, TERM].some((time) => time.test(next?.replace(/\.$/, '') ?? '')))
    return { remark: [remark, next].filter(Boolean).join(', ') };
  // As in "(Ropewalk) - PhD, 2017", where the years tell which of the two is past.
  const isTurned =
    text?.startsWith('(') && PAST.test(next ?? '') && !/\d{4}|ph\.?d|student|undergrad/i.test(remark ?? '');
  return isTurned ? { remark: next, next: remark } : { remark, next };
}

const SPAN_BESIDE_ROLE = new RegExp(
  String.raw`(?:^|[\s,]+)(?:\(${SEASON}${YEAR} *[-–—] *${SEASON}${YEAR}\)?|${SEASON}${YEAR} *[-–—] *${SEASON}${YEAR}|\(${YEAR}\)|(?<=^\D+, )${YEAR}$)(?=\)?$)|^(?:\d\d?/)?${YEAR} *[-–—] *(?:\d\d?/)?${YEAR}, |^${YEAR}, `,
  'i',
);

/** The years of an alumnus are shown after their role. Each of two posts keeps its own. */
export const withoutSpan = (role: string | undefined): string | undefined =>
  /\d{4}; .*\d{4}/.test(role ?? '') ? role : role?.replace(SPAN_BESIDE_ROLE, '');

/** One or several, as in "2021 & 2022". It captures the last year. */
export const TERM = /^(?:(?:(?:spring|summer|fall|autumn|winter) )?(\d{4})(?:,| &| and|$) ?)+$/i;
export const PRONOUNS = /^(?:s?he|they)(?:\/\w+)+$/i;
export const ONLY_ALUMNUS = /^alumn(?:i|us|a)$/i;
export const BIRTH_NAME = /^(?:née?|nee|geb\.) (?:(\p{Lu}\S+)|\S+)$/u;
const NO_ROLE = anyOf(
  ONLY_ALUMNUS,
  /^in the (?:group|lab)$/,
  PRONOUNS,
  BIRTH_NAME,
  new RegExp(String.raw`^${SEASON}\d{4} ?(?:--?|[–~]) ?(?:now|present)?$`),
);

/** A biography may follow a role in one line. */
export const withoutStory = (remark: string | undefined): string | undefined =>
  remark?.replace(/(?<=^.{3,100}(?:\p{Ll}{5}|\)))\. (?=\p{Lu}\S* (?:is|was) ).*/su, '');

/** A role on one line. Years alone are none, where other fields hold them. */
export const asRole = (text: string | undefined, hasYears: boolean): string | undefined =>
  NO_ROLE.test(text ?? '') || (hasYears && ONLY_YEARS.test(withWholeYears(text ?? '')))
    ? undefined
    : text?.replace(/,?\s*\n\s*/g, ', ').replace(/^\(\d{4} ?[-–] ?\w*\): |^职[称位务][:：] ?/, '');

/** A name without its spelling in another script, as papers have it. */
export const inOneScript = (name: string): string =>
  name.replace(
    /(?<=\p{sc=Latn})\s*\(?[\p{sc=Han}\p{sc=Hang}\p{sc=Kana}][\p{sc=Han}\p{sc=Hang}\p{sc=Hira}\p{sc=Kana}ー ]*\)?$/u,
    '',
  );

/** Capitals mark the family name, which papers put last. */
export const withFamilyLast = (name: string): string =>
  name.replace(
    /^(\p{Lu}+[AEIOU]\p{Lu}*) (\p{Lu}\p{Ll}[\p{L} -]*)$/u,
    (_, family: string, given: string) => `${given} ${capitalize(family)}`,
  );

/** The years of a member or a project. One alone is the last. */
export function yearsIn(texts: (string | undefined)[]): { from?: string; to?: string } {
  const find = (pattern: RegExp): string[] =>
    texts.map((text = '') => pattern.exec(withWholeYears(text))).find(Boolean) ?? [];
  const [, from, to = find(ONE_YEAR)[1]] = find(SPAN);
  return { from, to };
}

/** The years of a record that has a field for each end. */
export function periodInParts(data: Data): string | undefined {
  const [from, to = ''] = [
    ['start', 'starting', 'started', 'begin', 'from', ...(textAt(data, 'end_date') ? ['date'] : [])],
    ['end', 'ended', 'to'],
  ].map(
    (words) =>
      textAt(data, ...words.flatMap((end) => [`${end}_date`, `${end}_year`, `year_${end}`, end]))?.match(/\d{4}/)?.[0],
  );
  return from && `${from}-${to}`;
}
