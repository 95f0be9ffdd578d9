import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { formatInBackground } from '../../cite/formatted-in-background.ts';
import type { FormattedReference } from '../../cite/formatted.ts';
import { searchIndexFiles } from '../../search/index-files.ts';
import type { Contents } from '../files/types.ts';
import type { Page } from '../model/types.ts';
import type { Session } from '../session.ts';
import type { Site } from '../site.ts';
import { citationStyleOf, itemsIn } from './references.ts';

export type Progress = (phase: string, done?: number, total?: number) => void;

export interface BuildHooks {
  progress?: Progress;
  /** Puts in place the pages that need no rendering, and returns the rest. */
  reuse?: (pages: Map<string, Page>, site: Site) => Map<string, Page>;
}

/** One build. The search index and the references are made on other cores while Astro renders. */
export class BuildSession implements Session {
  readonly site: Site;
  /** Astro's errors do not say which page they came from. */
  rendering?: Page;
  private readonly hooks: BuildHooks;
  private readonly searchIndex: Promise<Map<string, Uint8Array>>;
  private pages = new Map<string, Page>();
  private references = Promise.resolve(new Map<string, FormattedReference | undefined>());
  private rendered = 0;

  constructor(site: Site, hooks: BuildHooks = {}) {
    this.site = site;
    this.hooks = hooks;
    this.searchIndex = awaitedLater(searchIndexFiles(site.context.project.catalog, site.frame.language));
    hooks.progress?.('Bundling');
  }

  paths(): string[] {
    this.hooks.progress?.('Planning pages');
    const all = new Map(Array.from(this.site.pages, ([path, describe]) => [path, describe()]));
    this.pages = this.hooks.reuse?.(all, this.site) ?? all;
    const cited = [...this.pages.values()].flatMap((page) => (page.kind === 'paper' ? page.citation.csl : []));
    const formatting = formatInBackground(cited.flatMap(itemsIn), citationStyleOf(this.site));
    this.references = awaitedLater(
      formatting.then((formatted) => new Map(cited.map((csl, at) => [csl, formatted[at]]))),
    );
    return [...this.pages.keys()];
  }

  page(path: string): Page | undefined {
    this.hooks.progress?.('Rendering pages', ++this.rendered, this.pages.size);
    this.rendering = this.pages.get(path);
    return this.rendering;
  }

  async reference(csl: string): Promise<FormattedReference | undefined> {
    return (await this.references).get(csl);
  }

  async finish(output: string, prefix: string): Promise<void> {
    const write = (path: string, contents: Contents): void => {
      const location = join(output, prefix, path);
      // A file from public/, such as the maintainer's own robots.txt, wins.
      if (existsSync(location)) return;
      mkdirSync(dirname(location), { recursive: true });
      writeFileSync(location, contents);
    };
    this.rendering = undefined;
    this.hooks.progress?.('Writing downloads');
    for (const [path, make] of this.site.files) write(path, await make());
    this.hooks.progress?.('Finishing the search index');
    for (const [path, contents] of await this.searchIndex) write(path, contents);
  }
}

/** Keeps Node from taking an early failure for an unhandled one. Whoever awaits the promise still sees it. */
function awaitedLater<Value>(promise: Promise<Value>): Promise<Value> {
  promise.catch(() => undefined);
  return promise;
}
