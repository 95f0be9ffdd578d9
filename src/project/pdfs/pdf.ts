import { titleFormOf } from '../../catalog/merge/title-form.ts';
import type { FirstPage } from './first-page.ts';
import { type Heading, headingsOf } from './headings.ts';
import { identifiersOn, type PrintedIdentifier } from './identifiers.ts';

/** What a PDF shows of the paper that it is. */
export interface Pdf {
  path: string;
  page: FirstPage;
  text: string;
  /** Its text, folded as a title's key is. */
  letters: string;
  headings: Heading[];
  identifiers: PrintedIdentifier[];
}

export function pdfOf(path: string, page: FirstPage): Pdf {
  const text = page.lines.map((line) => line.text).join('\n');
  const letters = titleFormOf(text).key;
  return { path, page, text, letters, headings: headingsOf(page.lines), identifiers: identifiersOn(page.lines) };
}
