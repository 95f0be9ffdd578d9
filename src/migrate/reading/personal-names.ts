import { intersection } from 'es-toolkit/array';
import { anyOf } from '../../support/patterns.ts';
import { wordsOf } from '../../text/fold.ts';
import { isEastAsianName } from './east-asian-names.ts';
import { sectionNamed } from './vocabulary.ts';

// Whether some words are a person's name.

export const HONORIFIC =
  /^(?:(?:(?:Ass(?:t|oc)?|Prof|Drs?|Mrs?|Ms|Miss|Ir|Ing)(?:\.-?\s*|\s+))|(?:(?:Ass(?:istant|ociate) )?Professor:?|Pre?|Dre|PD(?= Dr))\s+|(?:Priv|Doz|Univ|Jun|apl)\.(?:-| (?=Prof|Dr|Doz))|(?:dr|ir|ing|rer|nat|phil|med|sc|techn|habil|Eng)\. ?)+/;
const NAME_WORD =
  /^(?:\p{Lu}[\p{L}\p{M}.'’\u2010\u2011-]*|[("“]\p{L}+[)"”]|van|von|de[lnr]?|d[aio]s?|la|le|ten?|bin|al)$/u;
const COMMON_WORD = anyOf(
  /^(?:at|for|from|with) |ed by$/,
  /\b(?:universit|institut|college|school|department|research|professor|assistant|associate|scien|engineer|intelligen)/,
  /\b(?:labs?|laboratory|group|center|centre|current|former|our|the|us|join|about|contact|open|google|scholars?|home|page)\b/,
  /\b(?:masters?|bachelors?|(?:under)?grad(?:uate)?s?|specialists?|technicians?|fellows?|director|head|lead(?:er)?|advis[eo]rs?|manager|support|board|ph\.?d)\b/,
  /\b(?:photos?|pictures?|data|web(?:site)?|e-?mail|interests|news|cv|awards?|prize|fellowship|experiences?|biography|services?|archive|links|overview|principal|course|outline|literature)\b|\w{4}(?:tions?|ics|ology|ments?|ity|tems)\b/,
  // A short word that ends so is as often a name, such as Fleming. So is a long one such as Kimmerling.
  /\w{6}(?<!erl)ing\b|\b(?:learn|model|imag|train|min|sens|test|plann|teach|fund|meet|read|visit|incom|ongo|upcom|hir|open|work|build)ing\b/,
);
/** Such as Guangming, which is no gerund. */
const PINYIN = /\b(?:[CSZ]h|[B-DF-HJ-NP-TW-Z])?[aeiou]{1,3}(?:ng?)?[bjlmnpqxy]ing\b/g;

/** Whether some words, met where people are listed, are a person's name. */
export function isPersonalName(text: string): boolean {
  if (isEastAsianName(text)) return true;
  const name = text.replace(HONORIFIC, '');
  const words = name.replace(/(?<= )\(\p{Lu}\p{L}+ \p{Lu}\p{L}+\) /u, '').split(/\s+/);
  return (
    words.length >= 2 &&
    words.length <= 5 &&
    words.every((word) => NAME_WORD.test(word)) &&
    !COMMON_WORD.test(name.replace(PINYIN, '')) &&
    !sectionNamed(name)
  );
}

/** Chinese and Japanese punctuation, as that of the Latin script. */
export const inLatinPunctuation = (text: string): string =>
  text
    .replace(/\s*（/g, ' (')
    .replaceAll('）', ')')
    .replaceAll('，', ', ')
    .replaceAll('：', ': ')
    .replaceAll('；', '; ');

const END_OF_NAME =
  /\s*[,:|]| \p{Emoji_Presentation}$|(?:\s|(?<=\p{Ll}))\((?!(?:(?:\p{Lu}\p{Ll}+ ?){1,2}|\p{Lu}{2}(?=\) \p{Lu}\p{Ll}+$))\) (?:\p{Lu}|[dv][a-z]{1,2} ))|\s(?:(?:--|[-–—/])\s|\[|->|[→-⇿➔-➾])|\s(?=Ph\.?D\.?(?:$|,| Current)|\d{4}[\d.]* ?[-–~]|['‘’]\d\d[A-Z]?\b)/u;

/** Whether a line is a name, alone or before a role or a remark. */
export const startsWithName = (text: string): boolean =>
  isPersonalName(inLatinPunctuation(text).replace(HONORIFIC, '').split(END_OF_NAME)[0] ?? '');

export const withoutOpeningEmoji = (text: string): string =>
  text.replace(/^(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\uFE0F|\u200D)+ ?/u, '');

/** The name that a biography opens with, as in "Dr. Nell Oduya is a…" or "Hi, I am Nell Oduya." */
export function nameOpening(text: string): string | undefined {
  const words = inLatinPunctuation(withoutOpeningEmoji(text))
    .replace(/^(?:\w+[,!] )?(?:I am|I['’]m|My name is) /, '')
    .replace(HONORIFIC, '')
    .split(/[,:;!]|['’]s\b|\s\((?!\p{Lu}\p{L}+\) \p{Lu})|(?<=\p{Ll}{2})\./u, 1)
    .join('')
    .split(/\s+/);
  const end = words.findIndex((word) => !NAME_WORD.test(word) && !isPersonalName(word));
  const name = words.slice(0, end < 0 ? undefined : end).join(' ');
  return isPersonalName(name) ? name : undefined;
}

/** Whether a link's words name someone else, such as an adviser. */
export const namesAnother = (label: string, name: string): boolean =>
  isPersonalName(label) &&
  !/profile|linkedin|github/i.test(label) &&
  intersection(wordsOf(label), wordsOf(name)).length === 0;
