import { fileURLToPath } from 'node:url';
import type { AstroConfig } from 'astro';
import { mapValues } from 'es-toolkit/object';
import { splitFrontMatter } from '../../formats/syntax/yaml.ts';
import { readText } from '../../project/files.ts';
import type { SiteProject } from '../../project/site.ts';
import { pathFrom } from '../../support/paths.ts';
import { Addresses } from '../addresses.ts';
import { entriesOf } from '../collections/entries.ts';
import type { Entry, PageData } from '../collections/entry.ts';
import type { CollectionName, Collections } from '../collections/site.ts';
import { KINDS } from '../kinds/index.ts';
import type { StoreEntry } from '../loader.ts';

/** One reading of content/, for all the loaders. */
export class Content {
  /** The name under which the site keeps each collection. Astro warns of reading an empty one, so that has none. */
  readonly storedAs: Record<CollectionName, string | null> = mapValues(KINDS, () => null);
  project: SiteProject;
  private entries?: Collections;
  private readonly prefix: string;
  private readonly onLoad?: (entries: Collections) => void;

  constructor(project: SiteProject, prefix: string, onLoad?: (entries: Collections) => void) {
    this.project = project;
    this.prefix = prefix;
    this.onLoad = onLoad;
  }

  /** Whether a loader has asked since the last reading. */
  get isLoaded(): boolean {
    return this.entries !== undefined;
  }

  replace(project: SiteProject): void {
    this.project = project;
    this.entries = undefined;
  }

  load(name: CollectionName, { collection, config }: { collection: string; config: AstroConfig }): StoreEntry[] {
    const origin = config.site && new URL(config.site).origin;
    if (!this.entries) {
      this.entries = entriesOf(this.project, new Addresses({ origin, base: config.base, prefix: this.prefix }));
      this.onLoad?.(this.entries);
    }
    const entries: Entry<object>[] = this.entries[name];
    this.storedAs[name] = entries.length > 0 ? collection : null;
    return entries.map(({ id, data }) => ({ id, data: { ...data }, ...this.bodyOf(data, config) }));
  }

  /** What lets `render()` compile an entry's file when a page asks for it. */
  private bodyOf({ bodyFile = '' }: Partial<PageData>, { root }: AstroConfig): Partial<StoreEntry> {
    const location = this.project.bodies.get(bodyFile);
    if (!location) return {};
    const text = readText(location);
    // Astro reads this path as a URL.
    const filePath = pathFrom(fileURLToPath(root), location).replace(/[%#?]/g, encodeURIComponent);
    return { filePath, deferredRender: true, body: splitFrontMatter(text)?.body ?? text };
  }
}
