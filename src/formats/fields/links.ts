import { uniqBy } from 'es-toolkit/array';
import { table } from '../../support/collections.ts';
import type { Place } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import { hasScheme, typedUrl, urlsIn } from '../../text/url.ts';
import type { Note } from '../format.ts';
import { type Link, LINK_KINDS } from '../record.ts';
import { doiUrl, parseDoi } from './identifiers.ts';

const OTHER_NAMES: Partial<Record<Link['kind'], string[]>> = {
  code: ['source', 'github', 'software', 'tool', 'package', 'repository', 'artifact'],
  data: ['dataset'],
  video: ['talk', 'youtube'],
  slides: ['presentation'],
  supplement: ['supp', 'supplementary'],
  website: ['html', 'project', 'demo', 'homepage'],
  preprint: ['arxiv', 'biorxiv', 'medrxiv'],
  image: ['image', 'preview'],
};

/** What al-folio, HugoBlox, lab-website-template and their kin call each kind of link. */
export const LINK_NAMES = table<Link['kind']>({
  ...Object.fromEntries(LINK_KINDS.map((kind) => [kind, kind])),
  ...Object.fromEntries(Object.entries(OTHER_NAMES).flatMap(([kind, names]) => names.map((name) => [name, kind]))),
} as Record<string, Link['kind']>);

export const isPdfLink = (address = ''): boolean => /\.pdf(?:[?#]|$)/i.test(address);

export function linkTo(kind: Link['kind'], target: string | undefined): Link[] {
  return target ? [{ kind, target }] : [];
}

/** Keeps web addresses and the paths of files. Anything else, such as "javascript:", is reported and dropped. */
export function resolveLinks(links: Link[], from: Place, note: Note): Link[] {
  const resolved = links.flatMap(({ kind, target }): Link[] => {
    const url = addressOf(target);
    if (url) return [{ kind, target: url }];
    if (!hasScheme(target) && /\.\w{2,5}$/.test(target)) return [{ kind, target, from }];
    note('dropped-value', `Its ${kind} link, ${quote(target)}, is neither a web address nor a file of the site.`, kind);
    return [];
  });
  return uniqBy(resolved, ({ kind, target }) => `${kind} ${target}`);
}

function addressOf(target: string): string | undefined {
  const doi = /^(?:doi:\s*)?10\./i.test(target) ? parseDoi(target) : undefined;
  if (doi) return doiUrl(doi);
  return typedUrl(target) ?? (/^\w+:/.test(target) ? undefined : urlsIn(target)[0]);
}
