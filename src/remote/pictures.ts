import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attemptAsync } from 'es-toolkit/util';
import sharp from 'sharp';
import { table } from '../support/collections.ts';
import { LIMITS } from '../support/limits.ts';
import { type Bounds, type Download, download } from './http/download.ts';
import { routeOf } from './http/proxy.ts';
import type { Environment } from './http/services.ts';

const ACCEPT = 'image/jpeg, image/png, image/*';
const BOUNDS: Bounds = { timeoutMs: 20_000, maxBytes: LIMITS.fileBytes };

/** By the format of its bytes, since an address need not tell, and a host may answer with a page of its own. */
const EXTENSIONS = table({ jpeg: '.jpg', png: '.png', gif: '.gif', webp: '.webp', svg: '.svg', av1: '.avif' });

export interface SavedPictures {
  /** Where on disk each one is, by its address. */
  locations: Map<string, string>;
  /** What went wrong with each of the others. */
  failures: Map<string, string>;
}

/** Asks for one at a time, and for no more from a host that has not answered. */
export async function savePictures(
  addresses: string[],
  folder: string,
  environment: Environment,
): Promise<SavedPictures> {
  const route = routeOf(environment);
  const saved: SavedPictures = { locations: new Map(), failures: new Map() };
  const outages = new Map<string, Download>();
  for (const [at, address] of addresses.entries()) {
    const url = new URL(address);
    const answer = outages.get(url.host) ?? (await download(url, ACCEPT, route, BOUNDS));
    if (answer.kind === 'broken') outages.set(url.host, answer);
    const extension = answer.kind === 'answer' && (await extensionOf(answer.bytes));
    if (extension) {
      const location = join(folder, at + extension);
      writeFileSync(location, answer.bytes);
      saved.locations.set(address, location);
    } else saved.failures.set(address, faultOf(answer));
  }
  return saved;
}

async function extensionOf(bytes: Uint8Array): Promise<string | undefined> {
  const [, metadata] = await attemptAsync(() => sharp(bytes).metadata());
  return EXTENSIONS.get(metadata?.compression ?? metadata?.format ?? '');
}

function faultOf(answer: Download): string {
  if (answer.kind !== 'answer') return answer.predicate;
  return answer.status === 200 ? 'sent no picture' : `answered with status ${answer.status}`;
}
