import { unescape } from 'node:querystring';
import { anyOf } from '../../support/patterns.ts';
import { servedFile } from '../addresses.ts';
import type { Bibliography, Hosting } from '../model.ts';
import type { Entry } from './entries.ts';
import { LIQUID_COMMENT } from './hidden.ts';
import { listMark } from './html.ts';

/** The ways in which a page gives BibTeX to a script: bibtex-js takes text or a file, and BibBase an address. */
const INPUT = anyOf(
  /<!--[^]*?-->/,
  LIQUID_COMMENT,
  /<textarea[^>]*bibtex_input[^>]*>(?<text>[^]*?)<\/textarea>/,
  /<bibtex\s+src=["'](?<link>[^"']+)[^>]*>/,
  /<script[^>]*bibbase\.org\/show\?bib=(?<address>[^&"']+)(?![^>]*filter=)[^>]*>\s*<\/script>/,
);

/** Takes the BibTeX that a page gives to a script, and leaves the mark of a list in its place. */
export function takeScriptedPapers(page: Entry, hosting: Hosting): Bibliography[] {
  const bibliographies: Bibliography[] = [];
  for (const { 0: input, groups: { text, link, address } = {} } of page.body.matchAll(new RegExp(INPUT, 'gi'))) {
    // A comment matches only to be passed over.
    const named = link ?? address;
    const file = text ? page.file : named && fileAt(unescape(named), hosting, page);
    if (!file) continue;
    bibliographies.push({ file, text });
    // The lines below keep their numbers.
    page.body = page.body.replace(input, listMark('papers').trim() + input.replace(/.+/g, ''));
  }
  return bibliographies;
}

/** The address may be that of the site, or of the file in the site's repository. */
function fileAt(link: string, hosting: Hosting, { addresses: [from] }: Entry): string | undefined {
  const served = servedFile(link.replace(/\{\{.*?\}\}/g, ''), hosting, from);
  return served?.file ?? [...hosting.files.values()].find((file) => file.endsWith('.bib') && link.endsWith(`/${file}`));
}
