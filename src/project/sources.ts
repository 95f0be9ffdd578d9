import { partition, uniqBy } from 'es-toolkit/array';
import type { SourceFile } from '../formats/format.ts';
import { type ReadingCache, readSources, type Sources, SUPPORTED_FORMATS } from '../formats/read-sources.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { ATTACHMENT, findFiles, type FoundFile, PDF, readSourceFiles } from './files.ts';
import { SETTINGS_FILE } from './settings.ts';

export interface ReadOptions {
  /** Sources to read as if they had been saved, in place of any file at the same path. */
  pending?: SourceFile[];
  cache?: ReadingCache;
}

/** Reads all that lies at or under some locations. Each file that is no source is reported, linked or not. */
export function readSourceFolders(roots: FoundFile[], { pending = [], cache }: ReadOptions = {}): Sources {
  const diagnostics: Diagnostic[] = [];
  const found = uniqBy(
    roots.flatMap((root) => findFiles(root, diagnostics)),
    ({ location }) => location,
  );
  const [attachments, others] = partition(found, ({ path }) => ATTACHMENT.test(path));
  const sources = readSources(
    uniqBy([...pending, ...readSourceFiles(others, diagnostics)], ({ path }) => path),
    attachments.map(({ path }) => path),
    cache,
  );
  cache?.save();
  return { ...sources, diagnostics: [...diagnostics, ...sources.diagnostics, ...attachments.map(reportAttachment)] };
}

/** Whether it says that a whole file is no bibliography, which is no fault in a file that a paper links to. */
export function isNotASource({ code, line }: Diagnostic): boolean {
  return line === undefined && ['unknown-format', 'unreadable-file', 'no-records'].includes(code);
}

function reportAttachment({ path }: FoundFile): Diagnostic {
  const attaching = PDF.test(path) ? `, or set "pdfs.attach" to true in ${SETTINGS_FILE}` : '';
  return diagnose(
    'unknown-format',
    { file: path },
    `No paper links to it, and it is not a bibliography. Name it as a paper's "pdf", "supplement" or "image"${attaching}. ${SUPPORTED_FORMATS}`,
  );
}
