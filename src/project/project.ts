import { existsSync, statSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { isNotNil } from 'es-toolkit/predicate';
import { buildCatalog } from '../catalog/catalog.ts';
import type { Catalog } from '../catalog/model.ts';
import type { Link } from '../formats/record.ts';
import { type Diagnostic, diagnose, Refusal } from '../support/diagnostic.ts';
import { isInside, pathFrom } from '../support/paths.ts';
import { listContent } from './content-files.ts';
import { type Declared, readDeclared } from './declared.ts';
import { type FoundFile, isLitter, PDF } from './files.ts';
import { reportPublicFiles } from './hiding/public-files.ts';
import { reportUnreadMarks } from './hiding/unread-marks.ts';
import { filesNamedBy, type LocalFiles, resolveLocalFiles } from './local-files.ts';
import { isNotASource, type ReadOptions, readSourceFolders } from './sources.ts';
import { accountForFiles } from './unused-files.ts';

export const PUBLICATIONS = 'content/publications';

/** A folder that holds content/, read whole. */
export interface Project extends Declared {
  root: string;
  catalog: Catalog;
  localFiles: LocalFiles;
  /** The PDFs among the sources that nothing names, where the settings let them find their papers. */
  loosePdfs: FoundFile[];
}

export function assertHasContent(root: string): void {
  if (!existsSync(join(root, 'content')))
    throw new Refusal(`There is no content/ folder in ${root}. Run "offprint init" there to start a site.`);
}

/** The project, for publishing. It is refused unless every paper marked hidden is sure to be left out. */
export function loadProject(root: string, options?: ReadOptions): Project {
  const project = readProject(root, options);
  // Another error, such as an entry that cannot be read, is often the cause.
  const errors = project.catalog.diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.some(({ code }) => code === 'unsafe-hiding'))
    throw new Refusal('Stopped, because a paper that is marked hidden might be published.', errors);
  return project;
}

/** The project, for commands that publish nothing. */
export function readProject(root: string, options?: ReadOptions): Project {
  assertHasContent(root);
  const declared = readDeclared(root);
  const { corrections } = declared;
  const publications = { path: PUBLICATIONS, location: join(root, PUBLICATIONS) };
  const sources = readSourceFolders(existsSync(publications.location) ? [publications] : [], options);
  const catalog = buildCatalog(sources, declared);
  const localFiles = resolveLocalFiles(root, catalog, imagesOf(declared));

  const { files, unreadable } = listContent(root);
  const named = new Set([
    ...localFiles.values(),
    ...filesNamedBy(root, { records: sources.records, corrections }),
    join(root, 'content', declared.settings.citationStyle),
  ]);
  const loosePdfs = declared.settings.pdfs.attach
    ? files.filter((file) => isSourcePdf(file) && !named.has(file.location))
    : [];
  catalog.diagnostics = [
    ...accountForFiles(files, new Set([...named, ...loosePdfs.map(({ location }) => location)]), catalog.diagnostics),
    ...unreadable,
    ...reportUnreadMarks(root, files, corrections, catalog),
    ...reportPublicFiles(root, catalog, localFiles),
  ];
  if (catalog.accounts.records === 0)
    catalog.diagnostics.push(diagnose('empty-site', { file: PUBLICATIONS }, 'The site has no papers.'));
  return { ...declared, root, catalog, localFiles, loosePdfs };
}

function isSourcePdf({ path }: FoundFile): boolean {
  return path.startsWith(`${PUBLICATIONS}/`) && PDF.test(path) && !isLitter(path);
}

function imagesOf({ images, news, projects }: Declared): Link[] {
  return [...Object.values(images), ...[...news, ...projects].map(({ image }) => image)].filter(isNotNil);
}

/** The catalog of some files and folders, apart from any site. Files are named from the folder that holds them all. */
export function loadPaths(paths: string[]): Catalog {
  const locations = paths.map((path) => resolve(path));
  const [first = ''] = locations;
  let common = statSync(first).isDirectory() ? first : dirname(first);
  while (common !== dirname(common) && !locations.every((location) => isInside(common, location)))
    common = dirname(common);
  const { records, diagnostics } = readSourceFolders(
    locations.map((location) => ({ path: pathFrom(common, location), location })),
  );
  const linked = new Set(records.flatMap(({ facts }) => facts.links ?? []).map(({ target }) => posix.basename(target)));
  const isLinked = (each: Diagnostic): boolean => isNotASource(each) && linked.has(posix.basename(each.file));
  return buildCatalog({ records, diagnostics: diagnostics.filter((each) => !isLinked(each)) });
}
