import { upperFirst } from 'es-toolkit/string';
import { asText, isObject } from '../../formats/syntax/data.ts';

export interface Field {
  /** The keys that lead to it, with dots between them. */
  path: string;
  text: string;
}

/** Every text and number of a value, however deep. */
export function fieldsIn(value: unknown, path = ''): Field[] {
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, path));
  if (isObject(value))
    return Object.entries(value).flatMap(([key, each]) => fieldsIn(each, path ? `${path}.${key}` : key));
  const text = asText(value);
  return text ? [{ path, text }] : [];
}

/** What a field is about: "slides_url", "url_slides" and "links.slides" all give "Slides". */
export function labelOfKey(path: string): string {
  const names = path.split('.').map((key) =>
    key
      .replace(/[_-]/g, ' ')
      .replace(/^(?:url|link) |(?:url|(?<!perma|hyper)link|\bhref)s?\d*$/gi, '')
      .trim(),
  );
  return upperFirst(names.findLast(Boolean) ?? 'link').replace(/^Pdf$/, 'PDF');
}

/** How a template prints a text of the site's data. */
export interface Printing {
  /** The words that it puts before the text, as in "Thesis: …". */
  label?: string;
  /** The words that it prints in place of the text, which is only a key. */
  words?: string;
  /** Whether it is one of a list that is printed on one line. */
  isJoined?: boolean;
  /** Whether it stands in a heading, or anywhere but in a link such as the menu's. */
  isText?: boolean;
  /** Whether it is the address of a link. */
  isLink?: boolean;
  /** The words of that link. */
  linkText?: string;
  /** Whether it is the address of a picture. */
  isPicture?: boolean;
  /** The folder that a template puts before it, to make that address. */
  folder?: string;
  /** The address that it only ends, as a user's name does. */
  service?: string;
  /** Whether it is the id of a video that is embedded from YouTube. */
  isVideo?: boolean;
  /** Whether it is shown as typed, and not as markup. */
  isPlain?: boolean;
  /** Whether it is an e-mail address that is kept from robots. */
  isDisguised?: boolean;
  /** How much a format left of a date: 1 for the year alone, 2 with the month, and 3 with the day. */
  dateParts?: number;
  /** Whether it depends on something that only running the template would tell. */
  isInDoubt?: boolean;
}

const VAGUE =
  /^\W*(?:(?:click )?here|(?:this )?link|url|more|(?:read|learn|see|view|open|download)(?: more)?)?\W*$|^\S+\.[a-z]\S*$|^.{40}/i;

/** What the old site called a link, if that says anything. */
export function wordsOfLink(printing: Printing | undefined): string | undefined {
  const text = printing?.linkText ?? '';
  return VAGUE.test(text) ? undefined : upperFirst(text.replace(/^\[ ?(.*?) ?\]$/, '$1').replace(/^[→»] | [→»]$/g, ''));
}

export const labelOfLink = (path: string, printing: Printing | undefined): string =>
  wordsOfLink(printing) ?? labelOfKey(path);

/** Of one entry, by the text itself, which is the same however many variables and includes it is passed through. */
export type Printed = Map<string, Printing>;

/** The key of a date that was printed only through a format, and so not as it was typed. The character is for private use. */
export const asFormatted = (date = ''): string => `\uE003${date}`;
/** The key of a part of a text, where it cannot be told which. */
export const SOME_PART = '\uE004';

/** What is surely printed once was on show. */
export function withPrinted(known: Printed | undefined, more: Iterable<[string, Printing]>): Printed {
  const all = new Map(known);
  for (const [text, printing] of more) {
    const before = all.get(text);
    const kept = !before || before.isInDoubt || (before.service && !printing.isInDoubt) ? printing : before;
    const { dateParts } = before ?? printing;
    all.set(text, {
      ...kept,
      isText: before?.isText || printing.isText,
      dateParts: dateParts && printing.dateParts && Math.max(dateParts, printing.dateParts),
    });
  }
  return all;
}

/** How a text was printed, if it surely was. */
export function surePrinting(printed: Printed | undefined, text = ''): Printing | undefined {
  const printing = printed?.get(text);
  return printing?.isInDoubt ? undefined : printing;
}

/** The address that a template made of a text. */
export const inFolder = (text: string, printing: Printing | undefined): string => (printing?.folder ?? '') + text;
