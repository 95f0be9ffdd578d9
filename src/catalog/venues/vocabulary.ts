import { wordSet } from '../../support/collections.ts';

// The words of venues' names, as parts for regular expressions and as sets.

const oneOf = (words: string): string => `(?:${words.trim().split(/,\s+/).join('|')})`;

/** Bodies that lend their name to many venues. */
export const SPONSORS = wordSet('acm ieee siam usenix ifip cvf spie sigplan sigsoft sigact');

export const EVENT_KINDS = wordSet('conference symposium workshop meeting congress colloquium');

/** Words that say what sort of venue it is, and not which. */
export const GENERIC_WORDS: ReadonlySet<string> = new Set([
  ...EVENT_KINDS,
  ...SPONSORS,
  ...wordSet('international proceedings proc journal transactions'),
]);

export const EVENT = String.raw`\b${oneOf(String.raw`conf, (?:multi)?conf[eé]r[eê]n[cz][a-z]*, symp, s[iy]mp[oó]s[a-z]*, workshops?,
  [ck]ongr[eè]s[a-z]*, meeting, colloq[a-z]*, s[eé]mina(?:r|ire), forum, summit, convention, school, [a-z]*tagung,
  rencontres, journées, jornadas, encontro`)}(?!\p{L})`;

export const PROCEEDINGS = String.raw`\b(?:p?roc+e+d+ings?|procs?\b\.?)`;

/** A workshop or a side track that is reviewed on its own, and is not the event whose name it carries. */
export const SATELLITE = oneOf(String.raw`workshop, wkshp, companion, adjunct, findings, poster, demo\b, doctoral,
  extended abstracts, tutorial`);

/** What authors add to say how their paper fared, or which copy of it this is. */
export const REMARK = String.raw`\b${oneOf(String.raw`forthcoming, to appear, in press, accepted, submitted,
  under re(?:view|vision), (?:published|available) online, early access, special issue, (?:\w+ )?version, preprint,
  extended abstract, oral, spotlight, poster, highlight, invited (?:paper|talk), best (?:\w+ )?paper, acceptance rate,
  impact factor`)}\b`;

/** A word with two capitals: "ICML", "PPoPP", "Euro-Par", "H2RC", "T-RO" or "ARRAY@PLDI". */
export const ACRONYM = String.raw`(?=[\p{L}\d&+/@-]*?\p{Lu}[\p{L}\d&+/@-]*?\p{Lu})(?:\p{Lu}-(?=\p{Lu}{2}))?\p{L}(?:[\p{L}&+/@]|\d(?=\p{L}))+(?:-\p{L}+)*`;

export const YEAR = String.raw`(?<![\d.])(?:19|20)\d\d(?![\p{L}\d])`;
export const SHORT_YEAR = String.raw`['’‘\x60]\s?\d\d(?:\d\d)?(?!\d)`;
export const ROMAN = String.raw`\b(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})\b`;
/** As it follows an acronym: " 2019", "'19", "-6" or " XIV". */
export const EDITION = String.raw`[\s'’‘\x60-]*(?:\d{1,4}|(?<=[\s-])${ROMAN})(?![\p{L}\d])`;

export const ORDINAL_NUMBER = String.raw`\b\d+[\s-]?(?:st|nd|rd|th|e|ème|er|º|ª)(?!\p{L})\.?`;
export const ORDINAL_WORD = String.raw`\b(?:[a-z]{3,5}ty[- ]?)?${oneOf(String.raw`first, second, third, fourth, fifth, sixth,
  seventh, eighth?, ninth, tenth, eleventh, twelfth, [a-z]{3,5}teenth, [a-z]{3,5}tieth, inaugural`)}\b`;

export const MONTH = String.raw`\b${oneOf(`jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, may, june?, july?,
  aug(?:ust)?, sep(?:t|tember)?, oct(?:ober)?, nov(?:ember)?, dec(?:ember)?`)}\b\.?`;

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const countries = LETTERS.flatMap((first) => LETTERS.flatMap((second) => regions.of(first + second) ?? []));

/** A country, or a state as the post abbreviates it: "CA" or "N.Y.". */
export const REGION = String.raw`(?:[Tt]he )?(?:${countries.join('|')}|${oneOf(String.raw`U\.? ?S\.? ?A\.?, England, Scotland,
  Korea, Republic of Korea, Czech Republic, Turkey, Hong Kong, [A-Z]\.?[A-Z]\.?`)})`;
export const TOWN = String.raw`\p{Lu}[\p{L}.'’-]*(?: (?:de |am )?\p{Lu}[\p{L}.'’-]*){0,2}`;

export const SERIES = oneOf(String.raw`lect(?:ures?|\.)? ?notes\b, ln(?:cs|ai|bi|bip|ee|cse)\b, lipics\b, ceur\b,
  leibniz international proceedings, springer(?:briefs| (?:series|proceedings|tracts|theses)),
  acm international conference proceedings? series, communications in computer and information science,
  advances in intelligent systems and computing, studies in computational intelligence,
  ifip advances in information, frontiers in artificial intelligence and applications,
  proceedings of machine learning research`);
