import { upperFirst } from 'es-toolkit/string';
import { plainAt } from '../reading/markdown.ts';
import { headsPeople, namesAlumni, namesOneKind, SENTENCE } from '../reading/vocabulary.ts';
import type { Shown } from './item.ts';

// The heading under which a person stands on the page of people.

export const EVERYONE =
  /^(?:(?:our|the|meet|welcome|lab|group|current|team|members?|people)\s*)+$|^meet the \S+ (?:team|lab|group)$/i;
/** As in "Many hands. One rope." */
const SLOGAN = /^(?:\S+ ){2,}\p{Ll}{4,}\.$/u;
const DEGREES = new Map(['PhD', 'MSc', 'BSc', 'MS', 'MD', 'MPH', 'PI', 'RA'].map((name) => [name.toLowerCase(), name]));
/** Those of al-folio's sample projects, which labs copy for their people. */
const SAMPLE_CATEGORY = /^(?:work|fun)$/;

/** A heading such as "Class of 2024" only divides the one above it. */
function headingOver(headings: string[]): string | undefined {
  const [inner, outer = ''] = headings.toReversed();
  const isCohort = /\b20\d\d\b/.test(inner ?? '') && !headsPeople(inner ?? '') && namesOneKind(outer);
  return isCohort && !namesAlumni(outer) ? `${outer}, ${inner}` : inner;
}

export const groupOf = ({ entry, headings }: Shown): string | undefined =>
  groupAmong(
    headingOver(headings),
    entry.label,
    plainAt(entry.data, 'category', 'group')?.replace(SAMPLE_CATEGORY, ''),
  );

export const groupOfMember = (shown: Shown): string | undefined =>
  groupOf(shown) ?? /.*members$/i.exec(upperFirst(shown.headings.at(-1) ?? ''))?.[0];

function groupAmong(...labels: (string | undefined)[]): string | undefined {
  const group = labels.find((each) => each && !EVERYONE.test(each) && !SENTENCE.test(each) && !SLOGAN.test(each));
  return group && upperFirst(spelledOut(group.replace(/^[a-z]+:(?=\S)|:$/g, '')));
}

/** What a group's name says of some alumni, beyond that they are. */
export function kindOfAlumnus(group: string | undefined): string | undefined {
  const kind = group
    ?.replace(/\b(?:alum\w*|former|past|previous|lab|group|(?:from|since) \d{4})\b/gi, '')
    .replace(/^\s*\(([^()]*)\)\s*$/, '$1')
    .replace(/^[^\p{L}\d]+|[^\p{L}.)]+$/gu, '');
  return !kind || EVERYONE.test(kind) || /these|^and | and$/i.test(kind) ? undefined : kind;
}

/** Only a heading says that the old site had its alumni in groups. */
export function groupOfAlumnus({ headings }: Shown): string | undefined {
  const group = groupAmong(headings.at(-1));
  return kindOfAlumnus(group) && group;
}

/** A key such as "phd-student", where the old site had no name for it. */
export function spelledOut(group: string): string {
  if (!/^[a-z_-]+$/.test(group)) return group;
  return group.replace(/(?<!post|co)[-_]/g, ' ').replace(/\w+/g, (word) => DEGREES.get(word) ?? word);
}
