import { cslJson } from '../../../cite/csl.ts';
import { toRis } from '../../../cite/ris.ts';
import type { Paper, Site } from '../../collections/site.ts';
import type { FileEntry } from '../../files/file-entry.ts';
import { localFileEntries } from '../../files/local.ts';
import { bibtexFile, paperFeed } from '../../lists/downloads.ts';
import type { List } from '../../lists/list-page.ts';
import { topicTally, typeTally, venueTally } from '../../lists/tallies.ts';
import { sectionOf } from '../../parts/section.ts';
import type { Kind } from '../kind.ts';
import { type Publication, publicationEntries } from './entries.ts';
import { paperPages } from './paper-page.ts';

/** The files in the folder of a paper, or in a former one that several papers may share. */
export function paperFiles(folder: string, papers: Paper[], { settings }: Site): FileEntry[] {
  const attached = papers.flatMap(({ files }) => files);
  return [bibtexFile(`${folder}cite.bib`, papers), ...localFileEntries(folder, attached, settings.root)];
}

function allPapers(site: Site): List {
  const { works, settings } = site;
  const { title, description, body } = sectionOf('papers', site);
  const files = {
    BibTeX: 'publications.bib',
    RIS: 'publications.ris',
    'CSL-JSON': 'publications.json',
    [site.t('site.feed')]: 'feed.xml',
  };
  return {
    path: '/papers/',
    title,
    works,
    mostWorks: settings.mostWorks,
    offers: [],
    details: () => ({
      lead: description,
      body,
      tallies: [topicTally(works, site), venueTally(works, site), typeTally(works, site)],
      downloads: Object.entries(files).map(([label, file]) => site.link(label, `/${file}`)),
    }),
  };
}

export const publications: Kind<Publication> = {
  entries: publicationEntries,
  routes: [['papers/[...path]', 'publications/paper.astro']],
  pages: paperPages,
  lists: (site) => [allPapers(site)],
  files: (site) => [
    bibtexFile('/publications.bib', site.works),
    { path: '/publications.json', contents: () => cslJson(site.works.map(({ csl }) => csl)) },
    { path: '/publications.ris', contents: () => site.works.map(toRis).join('\n') },
    paperFeed({ path: '/', title: site.settings.title, works: site.works }, site),
    ...site.works.flatMap((paper) => paperFiles(paper.path, [paper], site)),
  ],
};
