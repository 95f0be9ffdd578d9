import { anyOf } from '../../support/patterns.ts';
import type { Facts } from '../record.ts';
import { findArxiv, findDoi, isArxivDoi, parseArxiv } from './identifiers.ts';

export const PREPRINT = 'article';

/** "Corr. Sci." and "CORR", for Clinical Orthopaedics and Related Research, are journals. */
const ARXIV = /^(?:CoRR\b|[Cc]orr(?:$|\W+abs)|CORR\W+abs|[Aa][Rr][Xx][Ii][Vv]\b|Computing [Rr]esearch [Rr]epository)/;
const DBLP_ARXIV = 'journals/corr/';
const OTHER_SERVERS = anyOf(
  /^(?:bio|med|chem|tech|psy|soc|engr|earth|open)a?rxiv\b/,
  /^(?:available at )?ssrn\b/,
  /^(?:research square|preprints?(?:\.org)?$|peerj preprints|authorea|optimization online)/,
  /^(?:iacr )?cryptol(?:ogy|\.) eprint/,
  /^electron(?:ic|\.) colloquium (?:on )?comput/,
);
const SERVER_DOIS = anyOf(
  /^10\.(?:1101\/\d[\d.]+$|64898\/)/, // bioRxiv and medRxiv
  /^10\.(?:21203|20944|26434|36227)\//, // Research Square, Preprints.org, ChemRxiv, TechRxiv
  /^10\.(?:2139\/ssrn|7287\/peerj\.preprints|312(?:19|34|35)\/osf)/,
);
const VAGUE_TYPES = new Set([undefined, 'document', 'manuscript', 'webpage', 'article-journal', PREPRINT]);

export function isPreprintDoi(doi: string): boolean {
  return isArxivDoi(doi) || SERVER_DOIS.test(doi);
}

/** Sources dress a preprint as a journal article in "CoRR", a miscellany with an eprint, and much else. */
export function recognisePreprint(facts: Facts): void {
  const { venue = '', publisher = '', volume, number, pages, doi = '', dblp = '' } = facts;
  const isOnArxiv = venue ? ARXIV.test(venue) : ARXIV.test(publisher) || dblp.startsWith(DBLP_ARXIV);
  const fromKey = dblp.startsWith(DBLP_ARXIV) ? /abs-(\d{4}-\d+)$/.exec(dblp)?.[1]?.replace('-', '.') : undefined;
  if (isOnArxiv) facts.arxiv ??= findArxiv(venue) ?? [volume, number, pages, fromKey].map(parseArxiv).find(Boolean);
  const isOnlyOnArxiv =
    !venue && facts.arxiv !== undefined && (!doi || isPreprintDoi(doi)) && VAGUE_TYPES.has(facts.type);
  if (isOnArxiv || isOnlyOnArxiv) {
    Object.assign(facts, { type: PREPRINT, venue: 'arXiv', volume: undefined, issue: undefined, publisher: undefined });
    for (const name of ['pages', 'number'] as const)
      if (/arxiv/i.test(facts[name] ?? '') || parseArxiv(facts[name])) facts[name] = undefined;
  } else if (
    OTHER_SERVERS.test(venue) ||
    (SERVER_DOIS.test(doi) && (!venue || (facts.type ?? 'document') === 'document'))
  ) {
    facts.type = PREPRINT;
  }
}

const IN_SERVER_ADDRESS = /(?<=rxiv\.org\/content\/)10\.\d+\/[\d.]*\d/;

/** The DOIs of the preprints that a paper links to. */
export function linkedPreprintDois({ links = [] }: Facts): string[] {
  return links
    .flatMap(
      ({ kind, target }) => (kind === 'preprint' && (findDoi(target) ?? IN_SERVER_ADDRESS.exec(target)?.[0])) || [],
    )
    .filter(isPreprintDoi);
}
