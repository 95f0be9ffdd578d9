import { loadSite } from '../../src/project/site.ts';
import { Addresses } from '../../src/site/addresses.ts';
import { entriesOf } from '../../src/site/collections/entries.ts';
import { linkSite } from '../../src/site/collections/site.ts';
import { contentsOf } from '../../src/site/files/contents.ts';
import { embedPages } from '../../src/site/lists/list-page.ts';
import { frameOf } from '../../src/site/parts/frame.ts';
import { choicePages } from '../../src/site/routes/redirect-pages.ts';
import { filesOf, listedPages, listsOf } from '../../src/site/routes/site-map.ts';
import { resizePicture } from '../../src/site/workers/jobs.ts';
import { folderWith } from '../helpers/scratch.ts';

/** What the routes would serve from a folder, without Astro. */
export async function openFolder(root) {
  const project = await loadSite(root);
  const site = linkSite(
    entriesOf(project, new Addresses({ origin: 'https://example.org', base: '/lab', prefix: '/' })),
  );
  const embeds = listsOf(site).flatMap((list) => embedPages(list, site));
  const files = filesOf(site);
  const redirects = files.filter(({ path }) => path.endsWith('.html'));
  const pages = [...listedPages(site), ...embeds, ...choicePages(site)];
  return {
    site,
    frame: frameOf(site),
    diagnostics: project.diagnostics,
    pages: new Map(pages.map(({ path, describe }) => [path, describe])),
    files: new Map(files.map((file) => [file.path, file.contents ?? (() => contentsOf(file, resizePicture))])),
    /** From an old path to the address that it leads to. */
    redirects: new Map(
      redirects.map(({ path, contents }) => [path.replace(/index\.html$/, ''), /url=([^"]*)/.exec(contents())![1]]),
    ),
  };
}

export const openSite = (files, copyOf?) => openFolder(folderWith(files, copyOf));
