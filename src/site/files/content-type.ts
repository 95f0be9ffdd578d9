import { lookup } from 'mrmime';
import type { Contents } from './file-entry.ts';

/** A browser shows these only if they are served as plain text. */
export const BIBLIOGRAPHY = /\.(?:bib|ris)$/;

export function contentTypeOf(path: string): string {
  const type = BIBLIOGRAPHY.test(path) ? 'text/plain' : (lookup(path) ?? 'application/octet-stream');
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}

export function fileResponse(path: string, contents: Contents): Response {
  return new Response(contents as BodyInit, { headers: { 'Content-Type': contentTypeOf(path) } });
}
