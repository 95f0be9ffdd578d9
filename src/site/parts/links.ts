import { uniqBy } from 'es-toolkit/array';
import { arxivUrl, doiUrl, isArxivDoi } from '../../formats/fields/identifiers.ts';
import { isPdfLink } from '../../formats/fields/links.ts';
import { type Facts, LINK_KINDS } from '../../formats/record.ts';
import { groupBy } from '../../support/collections.ts';
import type { Paper, Site } from '../collections/site.ts';
import type { PaperLink } from '../props.ts';

type Target = Omit<PaperLink, 'label'>;

/** Where a paper has none, a "website" that is a PDF stands in. */
function pdfsAmong(links: Target[]): Target[] {
  const own = links.filter(({ kind }) => kind === 'pdf');
  const others = links.filter(({ kind, href }) => kind === 'website' && isPdfLink(href));
  return own.length > 0 ? own : others.map(({ href }) => ({ kind: 'pdf', href }));
}

/** Where to read a paper and what came with it, the most wanted first. */
export function linksOf({ facts, links }: Paper, site: Site): PaperLink[] {
  const { doi, arxiv, url } = facts;
  const ofKind = (kind: Target['kind']): Target[] => links.filter((link) => link.kind === kind);
  const targets: Target[] = [
    ...pdfsAmong(links),
    ...(doi && !(arxiv && isArxivDoi(doi)) ? [{ kind: 'doi', href: doiUrl(doi) } as const] : []),
    ...(arxiv ? [{ kind: 'arxiv', href: arxivUrl(arxiv) } as const] : []),
    ...(url && !isRedundant(url, facts) ? [{ kind: isPdfLink(url) ? 'pdf' : 'url', href: url } as const] : []),
    ...LINK_KINDS.flatMap(ofKind),
  ];
  const byKind = groupBy(
    uniqBy(targets, ({ href }) => href),
    ({ kind }) => kind,
  );
  return [...byKind.values()].flatMap((alike) =>
    alike.map(({ kind, href }, at) => ({ kind, href, label: site.t(`link.${kind}`) + (at === 0 ? '' : ` ${at + 1}`) })),
  );
}

/** An address that only leads where the DOI or the arXiv link does. */
function isRedundant(url: string, { doi, arxiv }: Facts): boolean {
  const address = url.toLowerCase();
  return Boolean(
    (doi && (address.includes(doi) || /\bdoi\.org\//.test(address))) || (arxiv && address.includes(arxiv)),
  );
}
