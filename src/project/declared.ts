import { posix } from 'node:path';
import { mapValues } from 'es-toolkit/object';
import type { Correction, Declarations, DeclaredProject, DeclaredTopic } from '../catalog/declarations.ts';
import { VENUES_FILE } from '../catalog/venues/venues.ts';
import { faultOfStyle } from '../cite/styles.ts';
import type { Link } from '../formats/record.ts';
import { sortBy } from '../support/collections.ts';
import { didYouMean } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';
import { ContentFolder, refusalOf } from './content-folder.ts';
import { KINDS } from './kinds/index.ts';
import { imageOf } from './kinds/kind.ts';
import type { DeclaredNews } from './kinds/news.ts';
import type { FreePage } from './kinds/pages.ts';
import { REDIRECTS_FILE, redirectsSchema } from './kinds/redirects.ts';
import { venuesSchema } from './kinds/venues.ts';
import { type Settings, SETTINGS_FILE, settingsSchema } from './settings.ts';
import { DISMISSED_FILE, dismissedSchema } from './to-do/dismissed.ts';

const RESERVED_PATHS = /^\/(?:authors|topics|venues|search|pagefind|404)\/|^\/(?:papers|years)\/./;

export interface Declared extends Declarations {
  settings: Settings;
  /** The XML of the maintainer's own citation style. */
  styleXml?: string;
  pages: FreePage[];
  news: DeclaredNews[];
  projects: DeclaredProject[];
  /** From an old path to where it leads now. */
  redirects: Record<string, string>;
  /** The kinds and cases of diagnostic that the maintainer does not want to hear of. */
  dismissed: string[];
  /** The images that the settings name. */
  images: Partial<Record<'logo' | 'favicon' | 'picture', Link>>;
  /** Where each MDX file that has a body is on disk. */
  bodies: Map<string, string>;
}

/** Reads everything in content/ but the sources. A mistake here refuses the build: it could publish a hidden paper. */
export function readDeclared(root: string): Declared {
  const folder = new ContentFolder(root);
  const settings = folder.yaml(SETTINGS_FILE, settingsSchema, { literal: false });
  const declared = {
    styleXml: settings?.citationStyle.endsWith('.csl') ? readStyle(folder, settings.citationStyle) : undefined,
    topics: folder.items('topics', KINDS.topics),
    members: folder.items('people', KINDS.people),
    corrections: folder.items('papers', KINDS.papers),
    venues: folder.yaml(VENUES_FILE, venuesSchema, { literal: true, empty: [] }) ?? [],
    pages: sortBy(folder.items('pages', KINDS.pages), ({ order, file }) => [order ?? Infinity, file]),
    news: folder.items('news', KINDS.news),
    // Those that go on come first, and the newest of them first of all.
    projects: sortBy(folder.items('projects', KINDS.projects), ({ order, to, from, slug }) => [
      order ?? Infinity,
      -(to ?? Infinity),
      -(from ?? 0),
      slug,
    ]),
    redirects: folder.yaml(REDIRECTS_FILE, redirectsSchema, { literal: true }) ?? {},
    dismissed: folder.yaml(DISMISSED_FILE, dismissedSchema, { literal: true, empty: [] }) ?? [],
    bodies: folder.bodies,
  };
  const taken = (['news', 'projects'] as const).flatMap((name) =>
    declared[name].map(({ slug }) => `/${name}/${slug}/`),
  );
  for (const { file, path } of declared.pages)
    if (RESERVED_PATHS.test(path) || taken.includes(path))
      folder.report(file, `The site has its own pages under ${path}. Rename the file.`);
  // A topic whose own file has a mistake would seem to be missing.
  if (folder.mistakes.length === 0) reportUnknownTopics(folder, declared.corrections, declared.topics);

  if (!settings || folder.mistakes.length > 0) throw refusalOf(folder.mistakes);
  const { logo, favicon, picture } = settings;
  const images = mapValues({ logo, favicon, picture }, (path) => imageOf(path, SETTINGS_FILE));
  return { ...declared, settings, images, rules: settings.papers && { ...settings.papers, file: SETTINGS_FILE } };
}

function readStyle(folder: ContentFolder, name: string): string {
  const xml = folder.text(posix.join('content', name));
  const fault = xml ? faultOfStyle(xml) : 'is not in content/';
  if (fault) folder.report(SETTINGS_FILE, `"citationStyle" is ${quote(name)}, which ${fault}.`);
  return xml;
}

function reportUnknownTopics(folder: ContentFolder, corrections: Correction[], topics: DeclaredTopic[]): void {
  const slugs = topics.map(({ slug }) => slug);
  for (const { file, topics: named, notTopics } of corrections) {
    for (const slug of [...named, ...notTopics].filter((each) => !slugs.includes(each)))
      folder.report(file, `No file in content/topics/ is called ${quote(slug)}.${didYouMean(slug, slugs)}`);
  }
}
