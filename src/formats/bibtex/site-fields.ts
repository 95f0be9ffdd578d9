import { chunk } from 'es-toolkit/array';
import { typedUrl } from '../../text/url.ts';
import { parseArxiv } from '../fields/identifiers.ts';
import { isPdfLink, LINK_NAMES } from '../fields/links.ts';
import { MARKS } from '../fields/names/asides.ts';
import type { Link } from '../record.ts';
import type { EntryText } from './entry-text.ts';

// The fields that al-folio and its kin add for a site.

/** The "#" of "C#" is no mark. */
const BEFORE_A_MEANING = new RegExp(`(?!(?<=\\w)#)(${MARKS.source})`);

export function isSet(flag = ''): boolean {
  return /^(?:true|yes|1)$/i.test(flag);
}

/** What each contribution mark means, from an annotation such as "* Equal contribution". */
export function legendIn(annotation = ''): Record<string, string> | undefined {
  const [lead, ...parts] = annotation.split(BEFORE_A_MEANING);
  const entries = chunk(parts, 2).map(([mark = '', meaning = '']) => [mark, meaning.trim()] as const);
  return lead || parts.length === 0 ? undefined : Object.fromEntries(entries.filter(([, meaning]) => meaning));
}

export function siteLinks(names: Iterable<string>, text: EntryText): Link[] {
  const links: Link[] = [];
  for (const name of names) {
    // BibBase's, which may lead to any copy of the paper.
    const copy = /^url_?(?:paper|link)$/.test(name) ? typedUrl(text.verbatim(name) ?? '') : undefined;
    if (copy) links.push({ kind: isPdfLink(copy) ? 'pdf' : 'website', target: copy });
    // In BibTeX, "source" is where the entry came from. BibBase writes url_code and the like.
    const kind = name === 'source' ? undefined : LINK_NAMES.get(name.replace(/^url_?(?=.)/, ''));
    const target = kind && text.verbatim(name);
    if (!target || /^(?:true|false|yes|no)$/i.test(target) || (kind === 'preprint' && parseArxiv(target))) continue;
    links.push({ kind: name === 'arxiv' ? 'website' : kind, target });
  }
  return links;
}
