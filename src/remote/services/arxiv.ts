import { ARXIV_DOI_PREFIX } from '../../formats/fields/identifiers.ts';
import type { Client } from '../http/client.ts';
import { ServiceError, SERVICES } from '../http/services.ts';
import { type FetchedPaper, fetchText, readPaper } from './answers.ts';
import { negotiate } from './doi.ts';

const { arxiv } = SERVICES;
const NO_RESULTS = /<opensearch:totalResults[^>]*>0</;

/** arXiv often turns requests away. Each of its papers also has a DOI, whose record says a little less. */
export async function fetchArxiv(client: Client, id: string): Promise<FetchedPaper | undefined> {
  try {
    return await query(client, id);
  } catch (error) {
    if (!(error instanceof ServiceError)) throw error;
    // If this fails too, arXiv's own failure is the one to tell.
    const paper = await negotiate(client, `${ARXIV_DOI_PREFIX}arXiv.${id}`).catch(() => undefined);
    if (paper?.record.facts.arxiv !== id) throw error;
    return paper;
  }
}

async function query(client: Client, id: string): Promise<FetchedPaper | undefined> {
  const text = await fetchText(client, arxiv, 'query', { id_list: id });
  if (text === undefined || NO_RESULTS.test(text)) return undefined;
  const paper = readPaper(arxiv, text, 'xml');
  if (paper.record.facts.arxiv !== id) throw new ServiceError(arxiv, 'sent a different paper');
  return paper;
}
