import { readFileSync } from 'node:fs';
import { table } from '../support/collections.ts';
import { sourcePath } from '../support/package-files.ts';

const FROM_CITATION_JS = { apa: 'APA', vancouver: 'Vancouver', harvard1: 'Harvard' };
/** Each is a file in styles/. */
const OWN = { ieee: 'IEEE', acm: 'ACM', nature: 'Nature', chicago: 'Chicago' };

/** What visitors call each built-in style. */
export const STYLE_NAMES = table({ ...FROM_CITATION_JS, ...OWN });
export const BUILT_IN_STYLES = [...STYLE_NAMES.keys()];

export function ownStyle(name: string): string | undefined {
  return Object.hasOwn(OWN, name) ? readFileSync(sourcePath(`cite/styles/${name}.csl`), 'utf8') : undefined;
}

/** Why a maintainer's own style cannot format a reference. It follows the style's name in a sentence. */
export function faultOfStyle(xml: string): string | undefined {
  return /<bibliography\b/.test(xml)
    ? undefined
    : 'has no <bibliography>. If it only points to a parent style, use that style';
}
