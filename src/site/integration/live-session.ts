import { PAPER_INDEX } from '../../search/fields.ts';
import { searchIndexFiles } from '../../search/index-files.ts';
import { searchRecords } from '../../search/records.ts';
import type { Contents } from '../files/types.ts';
import type { Page } from '../model/types.ts';
import type { Session } from '../session.ts';
import type { Site } from '../site.ts';
import { formatNow, type References } from './references.ts';

/** The site under `dev`, which makes a page, a file or the search index only when it is asked for. */
export class LiveSession implements Session {
  site: Site;
  private searchIndex?: Promise<Map<string, Uint8Array>>;

  constructor(site: Site) {
    this.site = site;
  }

  replaceSite(site: Site): void {
    this.site = site;
    this.searchIndex = undefined;
  }

  paths(): string[] {
    return [...this.site.pages.keys()];
  }

  page(path: string): Page | undefined {
    return this.site.pages.get(path)?.();
  }

  reference: References = (csl) => formatNow(csl, this.site);

  async file(path: string): Promise<Contents | undefined> {
    if (!path.startsWith(`/${PAPER_INDEX}`)) return this.site.files.get(path)?.();
    this.searchIndex ??= searchIndexFiles(searchRecords(this.site.context.project.catalog), this.site.frame.language);
    return (await this.searchIndex).get(path);
  }
}
