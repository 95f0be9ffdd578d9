import { unescape } from 'node:querystring';
import { anyOf } from '../../support/patterns.ts';
import { withoutClosingPunctuation } from '../../text/url.ts';

const DOI = /(?<![\d.])10\.\d{4,9}(?:\.\d+)*\/[^\s"]+/;

/** The DOI in a field that is meant to hold one, however it is spelt. Bare and lower-case. */
export function parseDoi(text: string): string | undefined {
  const decoded = /%[\da-f]{2}/i.test(text) ? unescape(text) : text;
  const doi = DOI.exec(
    decoded
      .normalize('NFKC')
      .replace(/[\u200B\u00AD]/g, '')
      .replace(/[‐‑]/g, '-'),
  )?.[0];
  if (!doi || doi.length > 300) return undefined;
  // Only old Wiley and AMS identifiers (SICIs) hold angle brackets of their own.
  const own = /<[^<>/]*:[^<>/]*>/.test(doi) ? doi : doi.replace(/[<>].*/, '');
  const bare = withoutClosingPunctuation(/^https?:/i.test(text) ? own.replace(/[?#](?!$).*/, '') : own);
  return /\/./.test(bare) && !/[{}\\\p{C}]/u.test(bare) ? bare.toLowerCase() : undefined;
}

/** Publishers whose addresses end in the DOI. Others add to it, and would give a wrong one. */
const DOI_ADDRESS = anyOf(
  /(?:acm|siam|science|acs|pnas|annualreviews|informs|aiaa)\.org\/doi\/(?:(?:abs|full|e?pdf|book)\/)?(?=10\.)/,
  /(?:wiley|tandfonline|sagepub|worldscientific)\.com\/doi\/(?:(?:abs|full|e?pdf|book)\/)?(?=10\.)/,
  /link\.springer\.com\/(?:article|chapter|book)\/(?=10\.)/,
  /aps\.org\/(?:doi|\w+\/abstract)\/(?=10\.)/,
  /plos\.org\/\w+\/article\?id=(?=10\.)/,
);
const DOI_LABEL = anyOf(
  /^\s*(?=10\.)/,
  /\bdoi(?:\.org|\.acm\.org|\.ieeecomputersociety\.org)?(?:(?<!doi)\/|%2F|[:\s]+)(?=10\.|doi)/,
);

/** A DOI in a field that is meant for something else: alone, labelled, or in an address known to end in one. */
export function findDoi(text: string): string | undefined {
  if (!text.includes('10.')) return undefined;
  const label = DOI_LABEL.exec(text);
  if (label) return parseDoi(/^https?:\S*$/i.test(text) ? text : text.slice(label.index));
  const address = DOI_ADDRESS.exec(text);
  const path = address && text.slice(address.index + address[0].length).replace(/\/(?:abstract|full|pdf)$/, '');
  return path ? parseDoi(`https://${path}`) : undefined;
}

export function doiUrl(doi: string): string {
  return `https://doi.org/${doi.replace(/[^\w./():;-]/gu, encodeURIComponent)}`;
}

const ARXIV_ID = String.raw`(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?!\d)`;
const BARE_ARXIV = new RegExp(String.raw`^\s*(?:abs\/)?${ARXIV_ID}(?:v\d+)?(?:\s*\[[\w.-]+\])?\s*$`, 'i');
const LABELLED_ARXIV = new RegExp(
  String.raw`(?:arxiv(?:\.org)?(?:\W{1,3}(?:e-?prints?|preprint|abs|pdf|html))*|corr\W{1,3}abs)\W{1,3}${ARXIV_ID}`,
  'i',
);

/** An arXiv identifier that is labelled as one, without its version. */
export function findArxiv(text: string): string | undefined {
  return canonicalArxiv(LABELLED_ARXIV.exec(text)?.[1]);
}

/** The identifier in a field that is meant to hold one. */
export function parseArxiv(text: string | undefined): string | undefined {
  return text ? (canonicalArxiv(BARE_ARXIV.exec(text)?.[1]) ?? findArxiv(text)) : undefined;
}

function canonicalArxiv(id: string | undefined): string | undefined {
  return id?.toLowerCase().replace(/\.[a-z]{2}\//, '/');
}

export function arxivUrl(id: string): string {
  return `https://arxiv.org/abs/${id}`;
}

export function pubmedUrl(id: string): string {
  return `https://pubmed.ncbi.nlm.nih.gov/${encodeURIComponent(id)}/`;
}

export function parseOrcid(text: string | undefined): string | undefined {
  const groups = /(?<!\d)(\d{4})-?(\d{4})-?(\d{4})-?(\d{3}[\dX])(?!\d)/i.exec(text ?? '');
  return groups?.slice(1).join('-').toUpperCase();
}

/** A person's dblp identifier, bare or in the address of their page. */
export function parseDblpPid(text: string | undefined): string | undefined {
  return /(?:^|\/pid\/)([\da-z]{1,3}\/[\w-]+)(?:\.\w+)?$/.exec(text?.trim() ?? '')?.[1];
}

export const ARXIV_DOI_PREFIX = '10.48550/';

export function isArxivDoi(doi: string): boolean {
  return doi.startsWith(ARXIV_DOI_PREFIX);
}
