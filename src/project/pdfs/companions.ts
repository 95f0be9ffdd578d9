import { posix } from 'node:path';
import type { LinkKind } from '../../formats/record.ts';
import { wordSet } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import type { Claim } from './claims.ts';
import type { FirstPage, Line } from './first-page.ts';
import type { Heading } from './headings.ts';
import type { Pdf } from './pdf.ts';

/** A document that bears a paper's title or DOI, and is not the paper. */
export interface Companion {
  what: string;
  /** The key that links to it in a correction. */
  link?: LinkKind;
  /** The CSL types of the works that are such a document themselves. */
  types?: string[];
  /** What it says of itself above or just below the title. */
  label?: RegExp;
  /** Words in the name of its file or folder. */
  names: ReadonlySet<string>;
  shape?: (page: FirstPage) => boolean;
}

const A3_LENGTH = 1200;
const lengthOf = (lines: Line[]): number => lines.map(({ text }) => text).join('').length;
/** As the title page of a thesis or a talk is. */
const isSparse = ({ lines }: FirstPage): boolean => lengthOf(lines) < 900;

const COMPANIONS: Companion[] = [
  {
    what: 'a supplement to',
    link: 'supplement',
    label: anyOf(
      /^\W*(?:(?:online|electronic|web|technical) )?(?:suppl[ée]ment(?:ary|al|s)?|appendix|appendices)\b/,
      /^\W*(?:supporting (?:online )?(?:information|materials?|text)|SI appendix|extended data|reporting summary)\b/,
      /^in the format provided by the authors/,
    ),
    names: wordSet('supp suppl supplement supplements supplementary supplemental si som esm appendix appendices'),
  },
  {
    what: 'an erratum to',
    label:
      /^\W*(?:(?:author|publisher) )?(?:errat(?:um|a)|corrigend(?:um|a)|addendum|(?:correction|retraction)s?(?: to\b| note| notice| for\b|:|$))/i,
    names: wordSet('erratum errata corrigendum correction addendum retraction'),
  },
  {
    what: 'a review of, or a reply about,',
    label: anyOf(
      /^\W*(?:(?:book |peer |meta-?)?reviews? (?:of|for)\b|(?:comment(?:s|ary)?|reply|responses?) (?:on|to)\b|re:)/,
      /^\W*(?:referee|reviewer|rebuttal|peer review (?:file|report)|(?:cover|decision) letter|dear |author response)/,
    ),
    names: wordSet('reviews reviewer reviewers referee rebuttal'),
  },
  {
    what: 'a poster of',
    link: 'poster',
    types: ['speech'],
    names: wordSet('poster posters'),
    shape: ({ width, height, lines }) => lines.length > 0 && Math.min(width, height) > A3_LENGTH,
  },
  {
    what: 'slides about',
    link: 'slides',
    types: ['speech'],
    label: /^\W*(?:slides|presented by|presenter|(?:invited )?talk (?:at|given))\b/i,
    names: wordSet('slide slides talk talks presentation presentations keynote ppt pptx'),
    shape: (page) => page.width > page.height && isSparse(page),
  },
  {
    what: 'a thesis, not',
    types: ['thesis', 'book', 'report'],
    names: wordSet('thesis theses dissertation'),
    shape: (page) => isSparse(page) && page.lines.some(({ text }) => THESIS.test(text)),
  },
];
const THESIS = /\b(?:thesis|dissertation|th[èe]se de|partial fulfil|for the degree of|doctor of philosophy)/i;

/** What a file is, if not the work itself. */
export function companionOf({ work, title }: Claim, pdf: Pdf): Companion | undefined {
  const labels = labelsOf(pdf, title?.heading).filter(({ text }) => !fold(work.title).includes(fold(text)));
  const { dir, name } = posix.parse(pdf.path);
  const own = new Set(namedWords(`${work.title} ${work.key} ${work.facts.venue ?? ''}`));
  const words = namedWords(`${posix.basename(dir)} ${name}`).filter((word) => !own.has(word));
  return COMPANIONS.find(
    ({ types, label, names, shape }) =>
      !types?.includes(work.facts.type ?? '') &&
      (words.some((word) => names.has(word)) || shape?.(pdf.page) || labels.some(({ text }) => label?.test(text))),
  );
}

/** Where a document says what it is. Further down, a paper points to its own supplement. */
function labelsOf({ page: { lines }, headings }: Pdf, title: Heading | undefined): Line[] {
  const top = title?.lines[0]?.height ?? Infinity;
  const near = title ? [...title.lines, ...title.below.slice(0, 1)] : lines.slice(0, 3);
  const above = lines.filter(({ height, size }) => size > 0 && height > top);
  return [...above, ...near, ...headings.flatMap((heading) => heading.lines.slice(0, 1))];
}

/** "Oduya2020Slides" is two words and a year. */
function namedWords(text: string): string[] {
  return wordsOf(text.replace(/\d+|(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
}
