import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { attempt } from 'es-toolkit/util';
import { isLitter, readText } from '../project/files.ts';
import { compareText } from '../support/collections.ts';
import { messageOf } from '../support/phrases.ts';
import type { Leave, Omission } from './omissions.ts';

const GENERATED = /^(?:_site|public|resources\/_gen|vendor|themes)$|(?:^|\/)node_modules$/;

/** The old site's folder. It reads only the files that it lists, and lists no symbolic link, so no path leads out. */
export class Checkout {
  readonly root: string;
  readonly paths: string[];
  readonly omissions: Omission[] = [];
  private readonly known: Set<string>;

  constructor(root: string) {
    this.root = root;
    this.paths = this.walk('').sort(compareText);
    this.known = new Set(this.paths);
  }

  readonly leave: Leave = ({ file, line }, why, what) => void this.omissions.push({ file, line, why, what });

  /** The first of these files that exists. */
  first(...paths: string[]): string | undefined {
    return paths.find((path) => this.known.has(path));
  }

  matching(pattern: RegExp): string[] {
    return this.paths.filter((path) => pattern.test(path));
  }

  /** Enough of a file's SHA-256 to know it again. */
  digest(file: string): string {
    return this.known.has(file) ? hash('sha256', readFileSync(join(this.root, file))).slice(0, 12) : '';
  }

  /** Empty, if there is no such text. */
  text(file: string | undefined): string {
    if (!file || !this.known.has(file)) return '';
    try {
      // A zero-width space comes along with pasted text.
      return readText(join(this.root, file)).replace(/\r\n?/g, '\n').replaceAll('\u200B', '');
    } catch (error) {
      this.leave({ file }, 'unreadable', messageOf(error));
      return '';
    }
  }

  private walk(folder: string): string[] {
    const [error, entries] = attempt(() => readdirSync(join(this.root, folder), { withFileTypes: true }));
    if (error) this.leave({ file: folder }, 'unreadable', messageOf(error));
    return (entries ?? []).flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (isLitter(entry.name) || GENERATED.test(path)) return [];
      if (entry.isSymbolicLink()) this.leave({ file: path }, 'symbolic-link');
      return entry.isDirectory() ? this.walk(path) : entry.isFile() ? [path] : [];
    });
  }
}
