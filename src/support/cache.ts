import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { attempt } from 'es-toolkit/util';
import { codeVersion } from './code-version.ts';
import { digest } from './digest.ts';

/** In the folder that holds content/. */
export const CACHE_FOLDER = '.offprint-cache';
const SEAL_LENGTH = 16;

/** Results that are costly and pure, kept between runs. A key is the digest of all that its value is made from. */
export interface Cache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
  /** Keeps what this run has used, and drops the rest. */
  save(): void;
}

/** The cached value, or else the one that `make` gives, which is then kept. */
export async function remember<Value>(
  cache: Cache<Value> | undefined,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  const value = cache?.get(key) ?? (await make());
  cache?.set(key, value);
  return value;
}

/** It stops matching when the bytes are damaged, and when the code that made them has changed. */
const sealOf = (bytes: Uint8Array): string => digest(codeVersion() + digest(bytes), SEAL_LENGTH);

function read<Value>(location: string): Map<string, Value> {
  const [, file] = attempt(() => readFileSync(location));
  const bytes = file?.subarray(SEAL_LENGTH);
  const isSound = bytes && file?.toString('latin1', 0, SEAL_LENGTH) === sealOf(bytes);
  return isSound ? (deserialize(bytes) as Map<string, Value>) : new Map<string, Value>();
}

/** A cache that is missing, damaged or cannot be written is only slower. */
export function openCache<Value>(root: string, name: string): Cache<Value> {
  const folder = join(root, CACHE_FOLDER);
  const kept = read<Value>(join(folder, name));
  const used = new Map<string, Value>();
  let hasNew = false;
  return {
    get(key) {
      const value = used.get(key) ?? kept.get(key);
      if (value !== undefined) used.set(key, value);
      return value;
    },
    set(key, value) {
      used.set(key, value);
      hasNew ||= kept.get(key) !== value;
    },
    save() {
      if (!hasNew && used.size === kept.size) return;
      const [bytes, draft] = [serialize(used), join(folder, `${name}.${process.pid}`)];
      attempt(() => {
        mkdirSync(folder, { recursive: true });
        // It can hold the text of hidden papers.
        writeFileSync(join(folder, '.gitignore'), '*\n');
        writeFileSync(draft, Buffer.concat([Buffer.from(sealOf(bytes)), bytes]));
        renameSync(draft, join(folder, name));
      });
    },
  };
}
