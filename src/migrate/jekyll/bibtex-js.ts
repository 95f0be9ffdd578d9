import { servedFile } from '../addresses.ts';
import type { Hosting } from '../model.ts';
import type { Entry } from '../reading/entries.ts';
import { listMark } from '../reading/html.ts';
import type { Bibliography } from '../reading/survey.ts';

const INPUT = /<!--[^]*?-->|<textarea[^>]*bibtex_input[^>]*>([^]*?)<\/textarea>|<bibtex\s+src=["']([^"']+)[^>]*>/g;

/** The BibTeX that a page gives to the script bibtex-js, and the page with a list in its place. */
export function withoutBibtexInput(page: Entry, hosting: Hosting): { body: string; bibliographies: Bibliography[] } {
  const bibliographies: Bibliography[] = [];
  const body = page.body.replace(INPUT, (input, text: string | undefined, link: string | undefined) => {
    const file = link
      ? servedFile(link.replace(/\{\{.*?\}\}/g, ''), hosting, page.addresses[0])?.file
      : text && page.file;
    if (!file) return input;
    bibliographies.push({ file, text });
    // The lines below keep their numbers.
    return listMark('papers').trim() + input.replace(/.+/g, '');
  });
  return { body, bibliographies };
}
