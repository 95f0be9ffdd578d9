import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import { yearOf } from '../../catalog/model.ts';
import { contentWords } from '../../catalog/words.ts';
import { signersOf } from '../../formats/record.ts';
import { PUBLICATIONS } from '../../project/project.ts';
import { slugify } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';
import type { FetchedPaper } from '../services/answers.ts';

export interface FileName {
  stem: string;
  ending: string;
}

/** Formats go by content, but a build would skip a copy that ended in ".bak" or ".pdf". */
const KEPT_ENDING = /^\.(?:bib|bibtex|ris|nbib|json|ya?ml|xml|html?|csv|ttl|nt|md|txt)$/i;

/** Such as "vizitiu-2014-optimized-three-dimensional.crossref.json". */
export function nameOfAnswer({ record, extension }: FetchedPaper): FileName {
  const { title = [] } = record.facts;
  const [first] = signersOf(record.facts)?.names ?? [];
  const words = [first?.family ?? first?.literal, yearOf(record), ...contentWords(toPlain(title)).slice(0, 3)];
  return { stem: slugify(words.join(' ')), ending: `.${record.source.format}.${extension}` };
}

export function nameOfCopy(location: string): FileName {
  const { name, base, ext } = parse(location);
  return KEPT_ENDING.test(ext)
    ? { stem: slugify(name), ending: ext.toLowerCase() }
    : { stem: slugify(base), ending: '.txt' };
}

/** A path among the sources that no file has yet. */
export function freePath(root: string, { stem, ending }: FileName): string {
  for (let copy = 1; ; copy++) {
    const path = `${PUBLICATIONS}/${stem}${copy > 1 ? `-${copy}` : ''}${ending}`;
    if (!existsSync(join(root, path))) return path;
  }
}
