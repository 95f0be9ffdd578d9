import { uniqBy } from 'es-toolkit/array';
import { doiUrl } from '../../formats/fields/identifiers.ts';
import { isPreprintDoi, linkedPreprintDois, PREPRINT } from '../../formats/fields/preprints.ts';
import type { Facts, Link, SourceRecord } from '../../formats/record.ts';
import { fold } from '../../text/fold.ts';
import { withDetails } from './same-authors.ts';

/** The facts to which every record adds. */
export function pool(chosen: Facts, records: SourceRecord[], main: SourceRecord[]): Facts {
  const all = records.map(({ facts }) => facts);
  const preprints = main.length < records.length ? all.filter(({ type }) => type === PREPRINT) : [];
  const pooled = (field: 'keywords' | 'grants'): string[] | undefined => {
    const items = all.flatMap((facts) => facts[field] ?? []);
    return items.length > 0 ? uniqBy(items, fold) : undefined;
  };
  const own = all.flatMap((facts) => facts.links ?? []);
  const links = [
    ...own,
    ...preprints.filter((each) => !isLinked(each, own)).flatMap((each) => preprintLink(each, chosen)),
  ];
  const bylines = all.flatMap((facts) => facts.authors ?? []);
  const publishedDois = preprints.flatMap((facts) => facts.publishedDoi ?? facts.doi ?? []);
  // A paper that some record places in an issue is no longer "to appear".
  const isOut = chosen.date && main.some(({ facts }) => !facts.status && (facts.pages ?? facts.volume));
  return {
    authors: chosen.authors && withDetails(chosen.authors, bylines),
    doi: chosen.doi ?? publishedDois.find((doi) => !isPreprintDoi(doi)),
    keywords: pooled('keywords'),
    grants: pooled('grants'),
    links: links.length > 0 ? uniqBy(links, ({ kind, target }) => `${kind} ${target}`) : undefined,
    retracted: main.some(({ facts }) => facts.retracted) || undefined,
    status: isOut ? undefined : chosen.status,
  };
}

/** It does not show which DOI it stands for. */
const SHORT_DOI = /^https?:\/\/doi\.org\/[a-z\d]+$/;

/** A source may link to a preprint by another address than its DOI's. */
function isLinked({ doi = '' }: Facts, links: Link[]): boolean {
  const hasShortDoi = links.some(({ kind, target }) => kind === 'preprint' && SHORT_DOI.test(target));
  return hasShortDoi || linkedPreprintDois({ links }).includes(doi);
}

/** A preprint on arXiv stays as the work's arXiv identifier. Any other stays as a link. */
function preprintLink(preprint: Facts, work: Facts): Link[] {
  const target =
    preprint.doi && preprint.doi !== work.doi && isPreprintDoi(preprint.doi) ? doiUrl(preprint.doi) : preprint.url;
  return target && !preprint.arxiv ? [{ kind: 'preprint', target }] : [];
}
