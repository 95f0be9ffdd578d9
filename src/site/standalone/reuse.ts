import { constants, copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digest } from '../../support/digest.ts';
import { sourcePath } from '../integration/package-files.ts';
import { citationStyleOf } from '../integration/references.ts';
import { readTheme } from '../integration/theme.ts';
import type { Page } from '../model/types.ts';
import type { Site } from '../site.ts';
import { fileId, filesUnder, MANIFEST, type Manifest } from './manifest.ts';
import { ASSETS, PACKAGES } from './workspace.ts';

/** Copies each page of the last build that would come out the same, since copying is far quicker than rendering. */
export class PageReuse {
  /** By file, for the next build. */
  readonly digests = new Map<string, string>();
  private readonly output: string;
  private readonly staged: string;
  private readonly previous?: Manifest;

  constructor(output: string, staged: string, previous: Manifest | undefined) {
    this.output = output;
    this.staged = staged;
    this.previous = previous;
  }

  /** Returns the pages that are left to render. */
  apply(pages: Map<string, Page>, site: Site): Map<string, Page> {
    // A maintainer's own component, like an MDX body, can show anything.
    if (Object.keys(readTheme(site.context.project.root).replacements).length > 0) return pages;
    const shared = this.sharedDigest(site);
    const builtAt = this.previous ? statSync(join(this.output, MANIFEST)).mtimeMs : 0;
    const publicFolder = join(site.context.project.root, 'public');
    const remaining = new Map(pages);
    for (const [path, page] of pages) {
      const file = `${path}index.html`;
      if (page.body || statSync(join(publicFolder, file), { throwIfNoEntry: false })) continue;
      this.digests.set(file, digest(shared + JSON.stringify(page), 12));
      if (this.previous?.files[fileId(file)] !== this.digests.get(file)) continue;
      const isUntouched =
        (statSync(join(this.output, file), { throwIfNoEntry: false })?.mtimeMs ?? Infinity) <= builtAt;
      if (!isUntouched) continue;
      mkdirSync(join(this.staged, path), { recursive: true });
      copyFileSync(join(this.output, file), join(this.staged, file), constants.COPYFILE_FICLONE);
      remaining.delete(path);
    }
    return remaining;
  }

  /** All that a page depends on besides its own data. Astro has bundled the assets by now, and named them by content. */
  private sharedDigest(site: Site): string {
    const code = filesUnder(sourcePath())
      .sort()
      .map((path) => readFileSync(sourcePath(path.slice(1)), 'utf8'));
    const astro = readFileSync(join(PACKAGES, 'astro/package.json'), 'utf8');
    return digest(
      JSON.stringify([site.frame, citationStyleOf(site), filesUnder(join(this.staged, ASSETS)).sort(), code, astro]),
    );
  }
}
