import { uniqBy } from 'es-toolkit/array';
import { findArxiv, parseDoi } from '../../formats/fields/identifiers.ts';
import { sortBy } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import type { Line } from './first-page.ts';

export interface PrintedIdentifier {
  kind: 'doi' | 'arxiv';
  id: string;
  /** It is printed as a publisher or arXiv stamps a paper, and not as one paper cites another. */
  isOwn: boolean;
}

const MENTION = /\b10\.\d{4,9}\/\S+|\barxiv\W{0,3}(?:org\/\w+\/|preprint\W+arxiv\W+)?[\w.-]+(?:\/\d+)?/gi;
/** The DOIs of ACM's templates, and those of data and code, which a paper prints beside its own. */
const NOT_A_PAPERS = /^10\.(?:1145\/(?:[nx]+|0+|1122445\.1122456)\b|5281\/|5061\/|6084\/|17605\/|7910\/)|xxx/;
const CITING = anyOf(
  /^\[\d+\]|^\d+\. |\bet al\.?,? \(?\d{4}\)?[.,]|\(\d{4}[a-z]?\)\. /,
  /\b(?:see|cf|our|we|original|earlier|previous|related|extends?|extended|appeared|refers?|companion)\b/,
);
/** A sentence that is yet to end. */
const LEADS_ON = /(?:\b(?:in|at|as|of|on|to|by|from|and)|[,(])$/i;
const REFERENCES = /^(?:\d+\.? )?(?:references|bibliography|works cited|(?:selected )?publications)$/i;

/** The DOIs and arXiv identifiers on a page, with its own first. */
export function identifiersOn(lines: Line[]): PrintedIdentifier[] {
  const references = lines.findIndex(({ text }) => REFERENCES.test(text));
  const found = lines.flatMap((line, at) =>
    Array.from(unbroken(line, lines[at + 1]).matchAll(MENTION)).flatMap(({ 0: mention, index }) => {
      const identifier = index < line.text.length && identifierIn(mention);
      if (!identifier) return [];
      const sentence = [
        ...sentenceBefore(line, lines[at - 1]),
        line.text.slice(0, index).replace(/\S*$|doi:? *$/i, ''),
      ];
      const isCited =
        (references >= 0 && at > references) ||
        sentence.some((text) => CITING.test(text) || LEADS_ON.test(text.trim().replace(/(?<=\d),$/, '')));
      return { ...identifier, isOwn: line.size === 0 || !isCited };
    }),
  );
  return uniqBy(
    sortBy(found, ({ isOwn }) => Number(!isOwn)),
    ({ id }) => id,
  );
}

/** A DOI that is broken across lines ends the first in a mark that could not end it. */
function unbroken({ text }: Line, next: Line | undefined): string {
  return /\b10\.(?:\d{4,9}\/(?:\S*[/_-])?)?$/.test(text) ? text + (next?.text ?? '') : text;
}

/** The line above, if it is of the same paragraph. */
function sentenceBefore(line: Line, above: Line | undefined): string[] {
  const isNear = above && Math.abs(above.height - line.height) < line.size * 2 && above.size === line.size;
  return isNear && !/^doi\b|^arxiv:/i.test(line.text) ? [above.text] : [];
}

function identifierIn(mention: string): Omit<PrintedIdentifier, 'isOwn'> | undefined {
  const [arxiv, doi] = [findArxiv(mention), parseDoi(mention)];
  if (arxiv) return { kind: 'arxiv', id: arxiv };
  return doi && !NOT_A_PAPERS.test(doi) ? { kind: 'doi', id: doi } : undefined;
}
