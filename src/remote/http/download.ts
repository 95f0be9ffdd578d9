import { fetch, type Headers, type Response } from 'undici';
import { ownVersion } from '../../support/package-files.ts';
import type { Route } from './proxy.ts';

export interface Bounds {
  /** For the whole exchange, so that a trickling body ends too. */
  timeoutMs: number;
  maxBytes: number;
}

export type Download =
  | { kind: 'answer'; status: number; headers: Headers; bytes: Uint8Array }
  | { kind: 'oversize' | 'broken'; predicate: string };

/** One request, with its redirects. Only the body of a success is read. */
export async function download(
  url: URL,
  accept: string,
  { dispatcher, hasProxy }: Route,
  { timeoutMs, maxBytes }: Bounds,
): Promise<Download> {
  const headers = { accept, 'user-agent': `Offprint/${ownVersion()}` };
  const signal = AbortSignal.timeout(timeoutMs);
  let response: Response | undefined;
  try {
    response = await fetch(url, { headers, signal, dispatcher });
    if (!response.ok) await response.body?.cancel();
    const bytes = response.ok && response.body ? await readAtMost(response.body, maxBytes) : new Uint8Array();
    if (!bytes) return { kind: 'oversize', predicate: `sent more than ${maxBytes / 1e6} MB, which is the limit` };
    return { kind: 'answer', status: response.status, headers: response.headers, bytes };
  } catch (error) {
    if (signal.aborted) return { kind: 'broken', predicate: `did not answer within ${timeoutMs / 1000} s` };
    if (response) return { kind: 'broken', predicate: 'broke off its answer' };
    return {
      kind: 'broken',
      predicate: `could not be reached${hasProxy ? ' with these proxy settings' : ''}${causeOf(error)}`,
    };
  }
}

/** Counts after decompression, which Content-Length does not. */
async function readAtMost(body: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Uint8Array | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The error's own message is either "fetch failed" or quotes the URL, key and all. */
function causeOf(error: unknown): string {
  const { cause } = error as { cause?: NodeJS.ErrnoException };
  if (!cause) return '';
  // A system error's code says all. Others, such as a proxy's refusal or a bad certificate, have a sentence.
  return causeOf(cause) || ` (${cause.syscall || !cause.message ? cause.code : cause.message})`;
}
