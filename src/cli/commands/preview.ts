import { join, resolve } from 'node:path';
import { servePreview } from '../../site/standalone/preview.ts';

export default async function preview(root: string, { out, port }: { out?: string; port: number }): Promise<void> {
  const address = await servePreview(resolve(out ?? join(root, 'dist')), port);
  console.log(`Serving ${address} from the last build. Ctrl-C stops it.`);
}
