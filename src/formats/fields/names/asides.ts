import { table } from '../../../support/collections.ts';
import { anyOf } from '../../../support/patterns.ts';
import { parseOrcid } from '../identifiers.ts';

/** A printed name, apart from what people write around it. */
export interface BareName {
  text: string;
  /** Contribution marks. */
  marks?: string;
  orcid?: string;
}

/** Most names, which need none of this. */
const PLAIN = /^(?:[A-Za-z.,'-]| (?![ -]))*$/;
/** Those that tell of a contribution. */
export const MARKS = /[*∗⋆✱†‡§¶✉]|#(?=,|\s|$)/g;
const MARKDOWN_ESCAPE = /\\(?=[*#])/g;
const ADDRESS = /(?<=\S)(?:\s?[(<[]|\s)(?:e-?mail: ?)?(?:https?:\/\/|www\.|[\w.+-]+@(?=[\w-]+\.))[^\s,)>\]]+[)>\]]?/gi;
const AFFILIATION_NUMBERS = /\^\([^()]*\)|\^\S?|[⁰¹²³⁴-⁹]+/g;
/** A nickname in brackets is part of a name. These are not. */
const ROLE = anyOf(
  /\((?:[\w-]+\s){0,2}(?:co-?)?(?:eds?\.?|(?:editor|chair|director|organi[sz]er|author|PI)s?|Hrsg\.)\)/,
  /\((?:s?he|they)\/[a-z/]+\)/,
);
const ROLES = new RegExp(ROLE, 'gi');

/** TeX's accents, where they have lost their backslash: M"uller, Mu~noz, Clari`a. */
const BARE_ACCENT = /(?<=\p{L})(?:"[aou]|~[nao]|`[aeiou])/gu;
const COMBINING = table({ '"': '\u0308', '~': '\u0303', '`': '\u0300' });
/** A typeset dash, or ADS's "J. -L.", where a hyphen is meant. */
const HYPHEN = /(?<=[\p{L}.])[‐‑–](?=\p{L})|(?<=\p{Lu}\.)\s[-‐–](?=\p{Lu})/gu;

/** Words in one script that is not Latin. A lone Greek or Cyrillic letter is more likely a slip of the keyboard. */
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})[\p{L}\p{M}]){2}(?:(?!\p{Script=Latin})[\p{L}\p{M}\s・·-])*/u.source;
const NATIVE = new RegExp(`\\s?[(（[](${OTHER_SCRIPT})[)）\\]]|\\s(${OTHER_SCRIPT})(?=,|$)`, 'u');
const NATIVE_FIRST = new RegExp(`^(${OTHER_SCRIPT})[(（]([^()（）]+)[)）]$`, 'u');
const LATIN_NAME = /\p{Script=Latin}\.?,?\s\p{Script=Latin}/u;

export function withoutAsides(printed: string): BareName {
  if (PLAIN.test(printed)) return { text: printed.trim() };
  const orcid = printed.match(ADDRESS)?.map(orcidAt).find(Boolean);
  const unaddressed = printed.replace(ADDRESS, '').replace(MARKDOWN_ESCAPE, '');
  const marks = [...new Set(unaddressed.replace(/[∗⋆✱]/g, '*').match(MARKS))].join('');
  const text = unaddressed
    .replace(AFFILIATION_NUMBERS, '')
    .replace(MARKS, '')
    .replace(ROLES, '')
    .replace(/ {2,}/g, ' ')
    .trim();
  return { text, marks: marks || undefined, orcid };
}

/** Mends the letters of a person's name. An organisation may mean its dashes and quotation marks. */
export function withMendedLetters(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(BARE_ACCENT, (pair) => pair.charAt(1) + COMBINING.get(pair.charAt(0)))
    .replace(HYPHEN, '-')
    .normalize('NFC');
}

function orcidAt(address: string): string | undefined {
  return parseOrcid(/orcid\.org\/([\dX-]+)/.exec(address)?.[1]);
}

/** "Xiaozhou Lin (林小舟)", "Lin (林小舟), Xiaozhou", "Xiaozhou Lin 林小舟" or "林小舟 (Xiaozhou Lin)". */
export function splitScripts(text: string): [latin: string, native?: string] {
  if (!/[^ -ɏ]/.test(text)) return [text];
  const [, first, romanised] = NATIVE_FIRST.exec(text) ?? [];
  const [whole = '', bracketed, bare] = NATIVE.exec(text) ?? [];
  const [latin, native] = romanised ? [romanised, first] : [text.replace(whole, ''), bracketed ?? bare];
  return native && LATIN_NAME.test(latin) ? [latin.trim(), native.trim()] : [text];
}
