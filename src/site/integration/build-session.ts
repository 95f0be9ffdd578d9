import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { searchRecords } from '../../search/records.ts';
import type { Contents } from '../files/types.ts';
import type { Page } from '../model/types.ts';
import type { Session } from '../session.ts';
import type { Site } from '../site.ts';
import { inBackground } from './background.ts';
import { formatAhead, type References } from './references.ts';
import { readTheme } from './theme.ts';

/** The path of routes/batch.astro, whose own page is thrown away. */
export const BATCH_ROUTE = '/offprint-batch';

export type Progress = (phase: string, done?: number, total?: number) => void;

/** Each method puts in place what an earlier build made, if it can, and says whether it did. */
export interface Reuse {
  page(path: string, page: Page, site: Site): boolean;
  file(path: string, contents: Contents): boolean;
}

/** What only the `offprint` command supplies, since it alone owns every page of the site. */
export interface Shortcuts {
  /** The folder that Astro builds into. */
  output: string;
  reuse: Reuse;
  progress: Progress;
}

/** One build. The search index and the references are made on other cores while Astro bundles and renders. */
export class BuildSession implements Session {
  readonly site: Site;
  reference: References = () => Promise.resolve(undefined);
  private readonly shortcuts?: Shortcuts;
  private readonly searchIndex?: Promise<Map<string, Uint8Array>>;
  private readonly routed = new Map<string, Page>();
  private readonly batched = new Map<string, Page>();
  private rendered = 0;

  constructor(site: Site, shortcuts?: Shortcuts) {
    this.site = site;
    this.shortcuts = shortcuts;
    [this.searchIndex] = inBackground('searchIndexFiles', [
      [searchRecords(site.context.project.catalog), site.frame.language],
    ]);
    shortcuts?.progress('Bundling');
  }

  /** A plain page can be reused or batched: its data alone decides it, and it has no script of its own. */
  paths(): string[] {
    const { site, shortcuts, routed, batched } = this;
    shortcuts?.progress('Planning pages');
    const { root } = site.context.project;
    const isThemed = Object.keys(readTheme(root).replacements).length > 0;
    const hasPublic = existsSync(join(root, 'public'));
    for (const [path, describe] of site.pages) {
      const page = describe();
      const isPlain =
        !isThemed &&
        !page.body &&
        page.kind !== 'search' &&
        !(hasPublic && existsSync(join(root, 'public', path, 'index.html')));
      if (!shortcuts || !isPlain) routed.set(path, page);
      else if (!shortcuts.reuse.page(path, page, site)) batched.set(path, page);
    }
    const cited = [...routed.values(), ...batched.values()].flatMap((page) =>
      page.kind === 'paper' ? page.citation.csl : [],
    );
    this.reference = formatAhead(cited, site);
    return [...routed.keys()];
  }

  page(path: string): Page | undefined {
    this.countPage();
    return this.routed.get(path);
  }

  async renderBatch(render: (path: string, page: Page) => Promise<string>): Promise<void> {
    for (const [path, page] of this.batched) {
      this.countPage();
      write(join(this.shortcuts?.output ?? '', path, 'index.html'), await render(path, page));
      // Lets Ctrl-C through.
      if (this.rendered % 100 === 0) await setImmediate();
    }
  }

  async finish(output: string, prefix: string): Promise<void> {
    const save = (path: string, contents: Contents): void => {
      const location = join(output, prefix, path);
      // A file from public/, such as the maintainer's own robots.txt, wins.
      if (!existsSync(location) && !this.shortcuts?.reuse.file(path, contents)) write(location, contents);
    };
    if (this.shortcuts) rmSync(join(output, BATCH_ROUTE), { recursive: true, force: true });
    this.shortcuts?.progress('Writing downloads');
    for (const [path, make] of this.site.files) save(path, await make());
    this.shortcuts?.progress('Finishing the search index');
    for (const [path, contents] of (await this.searchIndex) ?? []) save(path, contents);
  }

  private countPage(): void {
    this.shortcuts?.progress('Rendering pages', ++this.rendered, this.routed.size + this.batched.size);
  }
}

function write(location: string, contents: Contents): void {
  mkdirSync(dirname(location), { recursive: true });
  writeFileSync(location, contents);
}
