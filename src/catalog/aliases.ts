import { unescape } from 'node:querystring';
import { addTo, unique } from '../support/collections.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { slugify } from '../text/fold.ts';
import type { Redirect, Work } from './model.ts';
import { slugOfAlias } from './slugs.ts';

/** An alias that is a path, such as an old site's, redirects from there. `taken` are the paths of other pages. */
export function aliasRedirects(works: Work[], taken: { path: string }[], diagnostics: Diagnostic[]): Redirect<Work>[] {
  // Some file systems ignore case.
  const paths = new Set(['/', ...taken.map(({ path }) => path.toLowerCase())]);
  const targets = new Map<string, Work[]>();
  for (const work of works) {
    for (const correction of work.corrections) {
      for (const alias of correction.aliases.filter((each) => each.includes('/'))) {
        const path = pathOfAlias(alias);
        if (path.toLowerCase() === `/papers/${slugOfAlias(alias)}/`) continue;
        if (!paths.has(path.toLowerCase())) addTo(targets, path, work);
        else
          diagnostics.push(
            diagnose('dropped-value', correction, `The alias ${quote(alias)} is another page's address.`),
          );
      }
    }
  }
  return Array.from(targets, ([path, own]) => ({ path, targets: unique(own) }));
}

/** What any file system can hold as a folder's name, and an address needs no escape for but that of its letters. */
const SAFE_SEGMENT = /^(?!\.|(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))[\p{L}\p{M}\p{N}_.,~+=()@!'’ -]+(?<![. ])$/iu;
const LONGEST_NAME_IN_BYTES = 255;

const isSafe = (segment: string): boolean =>
  SAFE_SEGMENT.test(segment) && Buffer.byteLength(segment) <= LONGEST_NAME_IN_BYTES;

function segmentsOf(alias: string): string[] {
  const pathname = URL.parse(alias, 'https://example.org/')?.pathname ?? alias;
  return pathname
    .replace(/\/index\.html?$/, '')
    .split('/')
    .filter(Boolean)
    .map((each) => unescape(each));
}

/** Whether a static host can serve that very path. */
export const isServable = (alias: string): boolean => segmentsOf(alias).every(isSafe);

export function pathOfAlias(alias: string): string {
  return ['', ...segmentsOf(alias).map((segment) => (isSafe(segment) ? segment : slugify(segment))), ''].join('/');
}
