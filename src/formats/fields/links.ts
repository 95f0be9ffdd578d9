import { table, uniqueBy } from '../../support/collections.ts';
import type { Place } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import { safeUrl, urlsIn } from '../../text/url.ts';
import type { Note } from '../format.ts';
import { type Link, LINK_KINDS } from '../record.ts';

/** What al-folio, HugoBlox, lab-website-template and their kin call each kind of link. */
export const LINK_NAMES = table<Link['kind']>({
  ...Object.fromEntries(LINK_KINDS.map((kind) => [kind, kind])),
  ...{
    source: 'code',
    github: 'code',
    software: 'code',
    tool: 'code',
    package: 'code',
    repository: 'code',
    artifact: 'code',
  },
  ...{
    dataset: 'data',
    talk: 'video',
    youtube: 'video',
    presentation: 'slides',
    supp: 'supplement',
    supplementary: 'supplement',
  },
  ...{
    html: 'website',
    project: 'website',
    demo: 'website',
    homepage: 'website',
    biorxiv: 'preprint',
    medrxiv: 'preprint',
  },
  ...{ arxiv: 'preprint', preview: 'image', image: 'image' },
});

export function linkTo(kind: Link['kind'], target: string | undefined): Link[] {
  return target ? [{ kind, target }] : [];
}

/** Keeps web addresses and the paths of files. Anything else, such as "javascript:", is reported and dropped. */
export function resolveLinks(links: Link[], from: Place, note: Note): Link[] {
  const resolved = links.flatMap(({ kind, target }): Link[] => {
    const url =
      safeUrl(target.replace(/^(?=[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|edu)\/)/, 'https://')) ??
      (/^\w+:/.test(target) && !/^doi:/i.test(target) ? undefined : urlsIn(target)[0]);
    if (url) return [{ kind, target: url }];
    if (!/^[a-z][\w+.-]*:/i.test(target) && /\.\w{2,5}$/.test(target)) return [{ kind, target, from }];
    note('dropped-value', `Its ${kind} link, ${quote(target)}, is neither a web address nor a file of the site.`);
    return [];
  });
  return uniqueBy(resolved, ({ kind, target }) => `${kind} ${target}`);
}
