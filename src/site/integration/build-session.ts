import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FormattedReference } from '../../cite/formatted.ts';
import { searchRecords } from '../../search/records.ts';
import type { Contents } from '../files/types.ts';
import type { Page } from '../model/types.ts';
import type { Session } from '../session.ts';
import type { Site } from '../site.ts';
import { inBackground } from './background.ts';
import { citationStyleOf, itemsIn } from './references.ts';

export type Progress = (phase: string, done?: number, total?: number) => void;

/** Each method puts in place what an earlier build made, if it can, and says whether it did. */
export interface Reuse {
  page(path: string, page: Page, site: Site): boolean;
  file(path: string, contents: Contents): boolean;
}

export interface BuildHooks {
  progress?: Progress;
  reuse?: Reuse;
}

/** One build. The search index and the references are made on other cores while Astro bundles and renders. */
export class BuildSession implements Session {
  readonly site: Site;
  private readonly hooks: BuildHooks;
  private readonly searchIndex: Promise<Map<string, Uint8Array>>;
  private readonly pages = new Map<string, Page>();
  /** Where each paper's reference will be among those that are being formatted. */
  private readonly places = new Map<string, number>();
  private references?: Promise<FormattedReference[]>;
  private rendered = 0;

  constructor(site: Site, hooks: BuildHooks = {}) {
    this.site = site;
    this.hooks = hooks;
    this.searchIndex = inBackground(
      'searchIndexFiles',
      searchRecords(site.context.project.catalog),
      site.frame.language,
    );
    hooks.progress?.('Bundling');
  }

  paths(): string[] {
    this.hooks.progress?.('Planning pages');
    for (const [path, describe] of this.site.pages) {
      const page = describe();
      if (this.hooks.reuse?.page(path, page, this.site)) continue;
      this.pages.set(path, page);
      if (page.kind === 'paper') this.places.set(page.citation.csl, this.places.size);
    }
    this.references = inBackground(
      'formatReferences',
      [...this.places.keys()].flatMap(itemsIn),
      citationStyleOf(this.site),
    );
    return [...this.pages.keys()];
  }

  page(path: string): Page | undefined {
    this.hooks.progress?.('Rendering pages', ++this.rendered, this.pages.size);
    return this.pages.get(path);
  }

  async reference(csl: string): Promise<FormattedReference | undefined> {
    return (await this.references)?.[this.places.get(csl) ?? -1];
  }

  async finish(output: string, prefix: string): Promise<void> {
    const write = (path: string, contents: Contents): void => {
      const location = join(output, prefix, path);
      // A file from public/, such as the maintainer's own robots.txt, wins.
      if (existsSync(location) || this.hooks.reuse?.file(path, contents)) return;
      mkdirSync(dirname(location), { recursive: true });
      writeFileSync(location, contents);
    };
    this.hooks.progress?.('Writing downloads');
    for (const [path, make] of this.site.files) write(path, await make());
    this.hooks.progress?.('Finishing the search index');
    for (const [path, contents] of await this.searchIndex) write(path, contents);
  }
}
