import { hash } from 'node:crypto';

export function digest(text: string | Uint8Array, length = 16): string {
  return hash('sha1', text).slice(0, length);
}
