import { sectionPaths } from '../../../project/settings.ts';
import type { Site } from '../../collections/site.ts';
import { hasContent } from '../../parts/section.ts';
import type { SimplePage } from '../../props.ts';
import type { PageEntry } from '../../routes/page-entry.ts';
import type { Kind } from '../kind.ts';
import { type FreePageData, pageEntries } from './entries.ts';
import { homePage } from './home-page.ts';

export function freePages(site: Site): PageEntry<SimplePage>[] {
  const { pages, settings } = site;
  const introduced = ['/', ...sectionPaths((name) => hasContent(name, site))];
  return pages
    .filter(({ path }) => !introduced.includes(path))
    .map(({ path, title, description = settings.description, bodyFile }) => ({
      path,
      describe: () => ({ kind: 'prose', head: { title, description }, body: bodyFile }),
    }));
}

export const pages: Kind<FreePageData> = {
  entries: pageEntries,
  routes: [
    ['', 'pages/home.astro'],
    ['[...path]', 'pages/page.astro'],
  ],
  pages: (site) => [{ path: '/', describe: () => homePage(site) }, ...freePages(site)],
};
