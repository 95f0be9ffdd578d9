import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { once } from 'es-toolkit/function';
import { digest } from './digest.ts';
import { sourcePath } from './package-files.ts';

interface Manifest {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** The name and version of a package, and of all that it depends on, however the packages are laid out on disk. */
function versionsFrom(manifest: string, found = new Map<string, string>()): Map<string, string> {
  const { name, version, dependencies, peerDependencies } = JSON.parse(readFileSync(manifest, 'utf8')) as Manifest;
  found.set(manifest, `${name}@${version}`);
  const folders = createRequire(manifest).resolve.paths('any-package') ?? [];
  // Only our own peer, Astro, is needed. Those of other packages are optional.
  for (const needed of Object.keys({ ...dependencies, ...(found.size === 1 && peerDependencies) })) {
    const installed = folders.map((folder) => join(folder, needed, 'package.json')).find(existsSync);
    const location = installed && realpathSync(installed);
    if (location && !found.has(location)) versionsFrom(location, found);
  }
  return found;
}

/** A digest of all that turns content into results: our files, every dependency's version, and Node's locale data. */
export const codeVersion = once((): string => {
  const own = readdirSync(sourcePath(), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => digest(readFileSync(join(entry.parentPath, entry.name))));
  const packages = versionsFrom(sourcePath('../package.json')).values();
  return digest([...own, ...packages, process.version, process.versions.icu].sort().join());
});
