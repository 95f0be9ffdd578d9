import { lookup } from 'mrmime';

export function contentTypeOf(path: string): string {
  const type = /\.(?:bib|ris)$/.test(path) ? 'text/plain' : (lookup(path) ?? 'application/octet-stream');
  return type.startsWith('text/') ? `${type}; charset=utf-8` : type;
}
