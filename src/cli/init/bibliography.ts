import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { uniqBy } from 'es-toolkit/array';
import { readSources, SUPPORTED_FORMATS } from '../../formats/read-sources.ts';
import { ATTACHMENT, findFiles, type FoundFile, readSourceFiles } from '../../project/files.ts';
import { PUBLICATIONS } from '../../project/project.ts';
import { type Diagnostic, Refusal } from '../../support/diagnostic.ts';
import { isInside } from '../../support/paths.ts';

interface Layout {
  /** The first of these that exists holds the publications. */
  sources: string[];
  /** Profiles that publications name their authors by. */
  authors?: string[];
}

/** al-folio and other users of jekyll-scholar, HugoBlox, and lab-website-template. */
const LAYOUTS: Layout[] = [
  { sources: ['_bibliography'] },
  {
    sources: ['content/publications', 'content/publication', 'content/en/publications', 'content/en/publication'],
    authors: ['content/authors', 'content/en/authors', 'data/authors'],
  },
  { sources: ['_data/citations.yaml'] },
];
/** Where those sites keep the PDFs and images that their publications name. */
const ASSET_FOLDERS = ['assets/pdf', 'assets/img/publication_preview', 'static', 'assets/media', ''];

/** The files to copy from a bibliography or another tool's site, each with its path in the new one. */
export function filesToBring(from: string): FoundFile[] {
  const diagnostics: Diagnostic[] = [];
  const layout = LAYOUTS.find(({ sources }) => sources.some((path) => existsSync(join(from, path))));
  const source = layout?.sources.map((path) => join(from, path)).find(existsSync) ?? from;
  const isFolder = statSync(source).isDirectory();
  const profiles = (layout?.authors ?? [])
    .map((path) => ({ path: `${PUBLICATIONS}/authors`, location: join(from, path) }))
    .flatMap((folder) => (existsSync(folder.location) ? findFiles(folder, diagnostics) : []))
    .filter(({ path }) => /\/_index\.md$|\/authors\/[^/]+\.ya?ml$/.test(path));
  const found = [
    ...findFiles({ path: posix.join(PUBLICATIONS, isFolder ? '' : basename(source)), location: source }, diagnostics),
    ...profiles,
  ];

  const attachments = found.filter(({ path }) => ATTACHMENT.test(path));
  const texts = readSourceFiles(
    found.filter((file) => !attachments.includes(file)),
    diagnostics,
  );
  const { records, diagnostics: problems } = readSources(
    texts,
    attachments.map(({ path }) => path),
  );
  if (records.length === 0)
    throw new Refusal(`Found no paper in ${source}. ${SUPPORTED_FORMATS}`, [...diagnostics, ...problems].slice(0, 5));

  const foreign = new Set(problems.filter(({ code }) => code === 'unknown-format').map(({ file }) => file));
  const readable = new Set(texts.map(({ path }) => path).filter((path) => !foreign.has(path)));
  const linked = records
    .flatMap(({ facts }) => facts.links ?? [])
    .flatMap(({ target, from: place }) => {
      if (!place || !ATTACHMENT.test(target)) return [];
      const beside = attachments.find(({ path }) => path === posix.join(posix.dirname(place.file), target));
      return beside ?? assetOf(statSync(from).isDirectory() ? from : dirname(from), target) ?? [];
    });
  return uniqBy([...found.filter(({ path }) => readable.has(path)), ...linked], ({ path }) => path);
}

/** A link's text may come from anyone, so it can name only a file inside the old site. */
function assetOf(site: string, target: string): FoundFile | undefined {
  const path = posix.join('/', target.replaceAll('\\', '/'));
  const location = ASSET_FOLDERS.map((folder) => join(site, folder, path)).find(
    (candidate) =>
      statSync(candidate, { throwIfNoEntry: false })?.isFile() && isInside(realpathSync(site), realpathSync(candidate)),
  );
  return location ? { path: `content/files${path}`, location } : undefined;
}
