import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { ATTACHMENT, findFiles, type FoundFile, isLitter, readSourceFiles } from './files.ts';
import { KINDS } from './kinds/index.ts';

export interface ContentFile extends FoundFile {
  /** Empty for a file that is binary, or larger than anything typed by hand. */
  text: string;
}

const TYPED_BYTES = 1_000_000;

/** All that lies in content/, read or not, litter included. The sources' own faults are reported as they are read. */
export function listContent(root: string): { files: ContentFile[]; unreadable: Diagnostic[] } {
  const faults: Diagnostic[] = [];
  const found = findFiles({ path: 'content', location: join(root, 'content') }, faults, { withLitter: true });
  const unreadable = faults
    .filter(({ file }) => !isLitter(file) && folderOf(file) !== 'publications')
    .map((fault) => (fault.file === 'content/papers' ? diagnose('unsafe-hiding', fault, fault.message) : fault));
  return { files: found.map(withText), unreadable };
}

export function withText(file: FoundFile): ContentFile {
  const isTyped = !ATTACHMENT.test(file.path) && statSync(file.location).size <= TYPED_BYTES;
  const [source] = isTyped ? readSourceFiles([file], []) : [];
  return { ...file, text: source?.text.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' ') ?? '' };
}

/** The folder of content/ that holds a file, at any depth. Empty for content/ itself. */
export function folderOf(path: string): string {
  return /^content\/([^/]+)\//.exec(path)?.[1] ?? '';
}

/** Whether it is named as the file of a person, a page or any other kind must be. */
export function isDocument(path: string): boolean {
  return Object.hasOwn(KINDS, folderOf(path)) && /\.mdx?$/.test(path);
}
