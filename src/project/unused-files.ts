import { posix } from 'node:path';
import { partition } from 'es-toolkit/array';
import { VENUES_FILE } from '../catalog/venues/venues.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { type ContentFile, folderOf, isDocument } from './content-files.ts';
import { ATTACHMENT, isLitter } from './files.ts';
import { REDIRECTS_FILE } from './kinds/redirects.ts';
import { rightPlaceOf } from './right-place.ts';
import { SETTINGS_FILE } from './settings.ts';
import { isNotASource } from './sources.ts';
import { DISMISSED_FILE } from './to-do/dismissed.ts';

const YAML_FILES = [SETTINGS_FILE, VENUES_FILE, REDIRECTS_FILE, DISMISSED_FILE];
const THEME_FILE = /^content\/theme\/[^/]+\.(?:css|astro)$/;
const NOTE_TO_READERS = /\/(?:readme|licen[cs]e)(?:\.\w+)?$/i;

/**
 * Settles the diagnostics of content/'s files: one that is used is not at fault for being no source, and one that
 * nothing reads or uses is told where it belongs. `named` are the locations that papers, members and settings name.
 */
export function accountForFiles(files: ContentFile[], named: Set<string>, diagnostics: Diagnostic[]): Diagnostic[] {
  const kept = files.filter(({ path }) => !isLitter(path));
  const notSources = new Set(diagnostics.filter(isNotASource).map(({ file }) => file));
  const isRead = (path: string): boolean =>
    folderOf(path) === 'publications'
      ? !notSources.has(path)
      : isDocument(path) || THEME_FILE.test(path) || YAML_FILES.includes(path);
  const isMentioned = mentionFinder(kept);
  const [used, unused] = partition(
    kept.filter(({ path }) => !isRead(path)),
    ({ path, location }) => named.has(location) || isMentioned(path),
  );
  const usedPaths = new Set(used.map(({ path }) => path));
  return [
    ...diagnostics.filter((each) => !(isNotASource(each) && usedPaths.has(each.file))),
    ...unused.flatMap(reportUnused),
  ];
}

function reportUnused(file: ContentFile): Diagnostic[] {
  const { path } = file;
  if (NOTE_TO_READERS.test(path)) return [];
  const advice = rightPlaceOf(file);
  if (advice) return [diagnose('misplaced-file', { file: path }, advice)];
  if (folderOf(path) === 'publications') return [];
  // A paper's figure or slides may wait for their paper. Anything else was probably meant to be read.
  return ATTACHMENT.test(path) || ['files', 'theme'].includes(folderOf(path))
    ? [diagnose('unused-file', { file: path }, 'No paper, person or page names it.')]
    : [
        diagnose(
          'misplaced-file',
          { file: path },
          'Nothing reads or names it. Sources belong in content/publications/, and files to publish as they are in public/.',
        ),
      ];
}

/** Whether a body or a file of the theme names a file, as an image or an import. */
function mentionFinder(files: ContentFile[]): (path: string) => boolean {
  const texts = files.filter(({ path }) => isDocument(path) || folderOf(path) === 'theme').map(({ text }) => text);
  const text = texts.join('\n').normalize('NFC');
  return (path) => {
    const { base, name, ext } = posix.parse(path);
    const imports = /^\.[cm]?[jt]sx?$/.test(ext) ? [`/${name}'`, `/${name}"`] : [];
    return [base, encodeURI(base), ...imports].some((spelling) => text.includes(spelling));
  };
}
