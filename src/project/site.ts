import { pageTest } from '../catalog/author-pages.ts';
import { NameResolver } from '../catalog/name-resolver.ts';
import { type Person, withheldOf, type Work } from '../catalog/model.ts';
import { type Dictionary, loadDictionary } from '../i18n/dictionary.ts';
import { openCache } from '../support/cache.ts';
import type { Diagnostic } from '../support/diagnostic.ts';
import { readBodies } from './bodies.ts';
import { refusalOf } from './content-folder.ts';
import { type NewsItem, resolveNews } from './news.ts';
import type { Outline } from './outline.ts';
import { attachPdfs } from './pdfs/attach.ts';
import { makeThumbnails, type Thumbnails } from './pdfs/thumbnails.ts';
import { measurePictures, type Measures } from './pictures.ts';
import { loadProject, type Project } from './project.ts';
import { checkSiteLinks } from './site-links.ts';
import type { ReadOptions } from './sources.ts';
import { readTheme, type Theme } from './theme.ts';
import { withoutDismissed } from './to-do/dismissed.ts';

/** A project, with all that only its pages need. */
export interface SiteProject extends Project {
  /** Of each body that is shown, by its file. */
  outlines: Map<string, Outline>;
  newsItems: NewsItem[];
  /** See `authorPages` in site.yaml. */
  hasPage: (person: Person) => boolean;
  /** The size of each image that can be read, by its place on disk. */
  pictures: Map<string, Measures>;
  /** Of the papers that show their PDF's first page. */
  thumbnails: Map<Work, Thumbnails>;
  theme: Theme;
  dictionary: Dictionary;
  /** The catalog's, and those of all the above. */
  diagnostics: Diagnostic[];
}

/** Finds everything that a build would report. */
export async function inspectSite(root: string, options?: ReadOptions): Promise<SiteProject> {
  const project = loadProject(root, options);
  const { catalog, settings } = project;
  const pdfs = await attachPdfs(project);
  const diagnostics = [...catalog.diagnostics, ...pdfs.map(({ diagnostic }) => diagnostic)];
  const outlines = await readBodies(project, diagnostics);
  const resolver = new NameResolver(catalog, withheldOf(catalog), diagnostics);
  const pictures = await measurePictures(project, diagnostics);
  const newsItems = resolveNews(project.news, catalog, resolver, (file) => outlines.get(file));
  const hasPage = pageTest(settings.authorPages, catalog, newsItems);
  diagnostics.push(...checkSiteLinks(project, hasPage));
  return {
    ...project,
    outlines,
    newsItems,
    hasPage,
    pictures,
    thumbnails: await makeThumbnails(project, pictures, diagnostics),
    theme: readTheme(root, diagnostics),
    dictionary: loadDictionary(settings.language, settings.words),
    diagnostics,
  };
}

/** Refuses a site that cannot be built. */
export async function loadSite(root: string): Promise<SiteProject> {
  const site = await inspectSite(root, { cache: openCache(root, 'sources') });
  const mistakes = site.diagnostics.filter(({ code }) => code === 'invalid-setting');
  if (mistakes.length > 0) throw refusalOf(mistakes);
  return { ...site, diagnostics: withoutDismissed(site.diagnostics, site.dismissed) };
}
