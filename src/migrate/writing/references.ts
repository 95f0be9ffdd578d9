import { posix } from 'node:path';
import { Text } from 'domhandler';
import { replaceElement } from 'domutils';
import { memoize } from 'es-toolkit/function';
import { parseDocument } from 'htmlparser2';
import { toCsl } from '../../cite/csl.ts';
import { formatReferences } from '../../cite/formatted.ts';
import { readSources } from '../../formats/read-sources.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { compareText, unique } from '../../support/collections.ts';
import type { Checkout } from '../checkout.ts';
import { readDocument } from '../reading/entries.ts';
import { elementsIn, htmlOf } from '../reading/html.ts';

// A post may cite the work of others, from BibTeX that is no list of the group's papers.

export interface Reference {
  /** Such as "Oduya et al., 2020". */
  label: string;
  html: string;
}

/** `file` is that of the text that cites it. */
export type FindReference = (key: string, file: string) => Reference | undefined;

/** Distill and hugo-cite read the file that a post names, and jekyll-scholar those of its own folder. */
function bibliographiesFor(file: string, checkout: Checkout, folder?: string): string[] {
  const data = readDocument(checkout, file)?.data;
  const named = textAt(data, 'bibliography')?.replace(/^/, 'assets/bibliography/') ?? textAt(data, 'bibFile');
  return named ? [named] : checkout.matching(/\.bib$/).filter((path) => posix.dirname(path) === folder);
}

function referenceOf({ source: { key = '' }, facts }: SourceRecord): Reference {
  const names = (facts.authors?.names ?? []).map(({ family, literal }) => family ?? literal);
  const byline = names.length > 2 ? `${names[0]} et al.` : names.join(' & ');
  const [{ html = '' } = {}] = formatReferences([toCsl({ key, facts })], 'apa');
  return { label: [byline || key, facts.date?.[0]].filter(Boolean).join(', '), html };
}

export function referenceFinder(checkout: Checkout, folder: string | undefined): FindReference {
  const recordsIn = memoize((path: string) => readSources([{ path, text: checkout.text(path) }]).records);
  const recordsFor = memoize((file: string) =>
    bibliographiesFor(file, checkout, folder).flatMap((path) => recordsIn(path)),
  );
  const referenceTo = memoize(referenceOf);
  return (key, file) => {
    const record = recordsFor(file).find(({ source }) => source.key === key);
    return record && referenceTo(record);
  };
}

/** Each citation that has a reference becomes its label, and the references end the text. */
export function withReferences(html: string, find: (key: string) => Reference | undefined): string {
  if (!html.includes('data-paper')) return html;
  const document = parseDocument(html);
  const references = elementsIn(document.children, 'cite').flatMap((citation) => {
    const reference = find(citation.attribs['data-paper'] ?? '');
    if (reference) replaceElement(citation, new Text(reference.label));
    return reference?.html ?? [];
  });
  const list = unique(references).sort(compareText).join('</li><li>');
  return list ? `${htmlOf(document.children)}<hr><ul><li>${list}</li></ul>` : html;
}
