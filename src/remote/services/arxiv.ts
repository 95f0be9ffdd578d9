import type { Client } from '../http/client.ts';
import { ServiceError, SERVICES } from '../http/services.ts';
import { type FetchedPaper, fetchText, readPaper } from './answers.ts';

const { arxiv } = SERVICES;
const NO_RESULTS = /<opensearch:totalResults[^>]*>0</;

export async function fetchArxiv(client: Client, id: string): Promise<FetchedPaper | undefined> {
  const text = await fetchText(client, arxiv, 'query', { id_list: id });
  if (text === undefined || NO_RESULTS.test(text)) return undefined;
  const paper = readPaper(arxiv, text, 'xml');
  if (paper.record.facts.arxiv !== id) throw new ServiceError(arxiv, 'sent a different paper');
  return paper;
}
