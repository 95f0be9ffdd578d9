import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { SourceFile } from '../formats/format.ts';
import { lineFinder } from '../formats/syntax/lines.ts';
import { compareText } from '../support/collections.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { InputError, LIMITS } from '../support/limits.ts';
import { messageOf } from '../support/phrases.ts';

export interface FoundFile {
  /** As messages and exports name it: relative, with forward slashes. */
  path: string;
  /** Where it is on disk. */
  location: string;
}

/** What editors, file managers and sync tools leave behind. */
const LITTER =
  /^\.|^#.*#$|^~\$|~$|\.(?:bak|sav|orig|old|backup|sw[op]|tmp|crdownload|part)$|^(?:thumbs\.db|desktop\.ini|__macosx|icon\r)$/i;
const TOOL_FOLDER = /^(?:\.git|node_modules)$/i;
export const PDF = /\.pdf$/i;
export const ATTACHMENT = /\.(?:pdf|png|jpe?g|webp|avif|gif|svg|pptx?|odp|key|mp4|webm|zip|t?gz|ps)$/i;

/** Whether a file is litter, or lies in a folder that is. */
export function isLitter(path: string): boolean {
  return path.split('/').some((name) => LITTER.test(name));
}

/** Every file at or under a location, in a fixed order. Links are followed. */
export function findFiles(root: FoundFile, diagnostics: Diagnostic[], { withLitter = false } = {}): FoundFile[] {
  const visited = new Set<string>();
  const walk = ({ path, location }: FoundFile, ancestors: string[]): FoundFile[] => {
    try {
      const stats = statSync(location);
      if (stats.isFile()) return [{ path, location }];
      if (!stats.isDirectory()) throw new InputError('it is neither a file nor a folder');
      const real = realpathSync(location);
      if (ancestors.includes(real))
        throw new InputError('it is a symbolic link to a folder that holds it, which makes a cycle');
      if (visited.size === visited.add(real).size) return [];
      const names = readdirSync(location).sort(compareText);
      // A browser saves a page's scripts and images in a folder beside it.
      const isPageAssets = (name: string): boolean =>
        name.endsWith('_files') && ['.html', '.htm'].some((ending) => names.includes(name.replace(/_files$/, ending)));
      return names
        .filter((name) => (withLitter || !isLitter(name)) && !TOOL_FOLDER.test(name) && !isPageAssets(name))
        .flatMap((name) =>
          walk({ path: posix.join(path, name.normalize('NFC')), location: join(location, name) }, [...ancestors, real]),
        );
    } catch (error) {
      diagnostics.push(unreadable(path, error));
      return [];
    }
  };
  return walk(root, []);
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'it is missing, or is a link to something that is',
  ELOOP: 'it is a symbolic link in a cycle',
  EACCES: 'permission is denied',
};

export function causeOf(error: unknown): string {
  return SYSTEM_ERRORS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

function unreadable(file: string, error: unknown): Diagnostic {
  return diagnose('unreadable-file', { file }, `Cannot read this: ${causeOf(error)}.`);
}

/** UTF-8, or UTF-16 where a byte-order mark says so. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** Git leaves such a stand-in where a file kept in LFS has not been fetched. */
export function isLfsPointer(location: string): boolean {
  return statSync(location).size < 1024 && readFileSync(location, 'latin1').startsWith('version https://git-lfs.');
}

export const LFS_POINTER =
  'is a Git LFS pointer, not the file itself. Run "git lfs pull", or check out with "lfs: true"';

export function readText(location: string): string {
  if (statSync(location).size > LIMITS.fileBytes)
    throw new InputError(`it is larger than ${LIMITS.fileBytes / 1e6} MB, which is the limit. Split it`);
  if (isLfsPointer(location)) throw new InputError(`it ${LFS_POINTER}`);
  const text = decodeText(readFileSync(location));
  const zero = text.indexOf('\0');
  if (zero >= 0)
    throw new InputError(
      `it is binary, or is UTF-16 with no byte-order mark, or has a stray zero byte in line ${lineFinder(text)(zero)}. Save it as UTF-8 text in a supported format`,
    );
  return text;
}

export function readSourceFiles(files: FoundFile[], diagnostics: Diagnostic[]): SourceFile[] {
  return files.flatMap(({ path, location }) => {
    try {
      return [{ path, text: readText(location) }];
    } catch (error) {
      diagnostics.push(unreadable(path, error));
      return [];
    }
  });
}
