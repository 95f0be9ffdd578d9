import { textAt } from '../../../formats/syntax/data.ts';
import type { Data } from '../../reading/entries.ts';
import { elementsIn, nodesOf } from '../../reading/html.ts';
import { sectionNamed } from '../../reading/vocabulary.ts';
import { unnamedLinksOf } from '../paper-links.ts';
import { splitReference } from '../typed-reference.ts';
import { type Found, textOf, YEAR } from './blocks.ts';

// One typed paper, with what stands around its reference.

const HONOURS = String.raw`(?:award|best (?:\w+ )?paper|most (?:read|cited)|editor\S* (?:choice|pick))`;
/** What is said of a paper, and is no part of its reference. */
const REMARKS = [
  // Of its venue, as in "(SCI, Q1, IF: 10.6)" or "AR=16.9%".
  /(?:<br>\s*|[.,]? ?)(\((?:<\w+>)?(?:\p{sc=Han}[^()<>]*?)?(?:SCI|EI|JCR|CCF|IF)\b(?:[^()<>]|<\/(?:strong|b)>)*\)|\bAR=[\d.]+%)/gu,
  // A badge with how few papers were accepted, or with an award.
  /<span [^<>]*\bbadge\b[^<>]*>([\d.]+%|[^<]*\b(?:award|best paper)\b[^<]*)<\/span>(?: · )?/gi,
  // In colour, on a line of its own.
  new RegExp(String.raw`<br>\s*<font [^<>]*>([^<(]*\b${HONOURS}\b[^<]*)</font>`, 'gi'),
  // After its year and its pages.
  /(?<=\d{4},.* \d+[-–]\d+\.?) ?(\((?:[^()<]|\([^()]*\))*\d(?:[^()<]|\([^()]*\))*\))(?=\.?(?:<\/\w+>|\s)*$)/g,
  // After a title that has a line to itself.
  /(?<=<\/(?:strong|b|a)>) *(\((?:to appear|accepted|in press|oral|spotlight|poster)\))\s*(?=<br)/gi,
];
/** Marked out, after the whole reference. */
const HONOUR = new RegExp(
  String.raw`(?<=\d.*\. ?)<(?:strong|b|code)>(?:<\w+>)?([^<]*\b${HONOURS}\b[^<]*?)[.!]?(?:</\w+>)+\s*$`,
  'is',
);
const PRESS = /(<[uo]l>\s*<li>(?:\s*<\w+>)*(?:media|press|news) (?:coverage|reports?)\b.*)/is;
/** As in "[Code]", between a title and the line of its names. */
const LINKS_AFTER_TITLE = /(?<=<\/(?:strong|b|a)>)((?:\s*<a\b[^>]*>\[[^<\]]*\]<\/a>)+)\s*(<br.*?)(?=(?:<\/p>)?$)/s;
/** As in "KNOTS'24" and "S&P 2024". */
const MEETING =
  /^(?!BEFORE|SINCE|UNTIL|YEAR|PRE-|SPRING|SUMMER|FALL|AUTUMN|WINTER|[AF]Y(?!\p{L}))(\p{Lu}[\p{L}&/-]*\p{Lu}\p{Ll}*) ?(?:['‘’]|20)(\d\d)[a-z]?$/u;

/** A year or a meeting may head the references that do not name it. */
function imprintOver(headings: string[]): { venue?: string; year?: string } {
  const [, name, short] = MEETING.exec(headings[0] ?? '') ?? [];
  return {
    venue: sectionNamed(name) ? undefined : name,
    year: short ? `20${short}` : headings.find((heading) => YEAR.test(heading)),
  };
}

/** The remarks on it, and a list of the press that it had, are its text. */
export function paperOn(line: string, headings: string[], endsNamesWithColon: boolean): Found | undefined {
  const [typed = '', below = ''] = line.replace(LINKS_AFTER_TITLE, '$2<br>$1').split(PRESS);
  const over = imprintOver(headings);
  const read = (reference: string): Data | undefined =>
    splitReference(reference, { isDated: !!over.year, endsNamesWithColon });
  const [unhonoured = '', words] = typed.split(HONOUR);
  const [own, honour] = words && read(unhonoured) ? [unhonoured, textOf(words)] : [typed];
  const whole = read(own);
  const holdsFact = (marked: string): boolean => {
    const rest = read(own.replace(marked, ''));
    return !!rest && ['year', 'doi'].some((field) => !!textAt(whole, field) && !textAt(rest, field));
  };
  const remarks = REMARKS.flatMap((remark) => [...own.matchAll(remark)]).filter(
    ([marked, words = '']) => !textAt(whole, 'title')?.includes(words) && !holdsFact(marked),
  );
  const data = remarks.length > 0 ? read(remarks.reduce((rest, [marked]) => rest.replace(marked, ''), own)) : whole;
  if (!data) return undefined;
  const said = remarks.map(([, words]) => words).join(' ');
  const image = elementsIn(nodesOf(line), 'img').find(({ attribs }) => 'data-figure' in attribs)?.attribs.src;
  const venue = /\p{L}/u.test(textAt(data, 'venue') ?? '') ? data.venue : (over.venue ?? data.venue);
  return {
    data: { ...data, venue, image, honour, line },
    html: (said && `<p>${said}</p>`) + below + unnamedLinksOf(data),
    headings: [over.year ?? '', headings[0] ?? ''],
  };
}
