import { statSync } from 'node:fs';
import { join } from 'node:path';
import { sum } from 'es-toolkit/math';
import type { AuthorPages } from '../../catalog/author-pages.ts';
import { printable } from '../../project/report.ts';
import { numeral } from '../../support/phrases.ts';

export interface Weighed {
  path: string;
  bytes: number;
}

const megabytes = (bytes: number): string => `${numeral(Math.ceil(bytes / 1e6))} MB`;

const FEWER_PAGES: Record<AuthorPages, string> = {
  everyone: 'Set "authorPages: frequent" in content/site.yaml, to give pages only to members and frequent co-authors.',
  frequent: 'Set "authorPages: members" in content/site.yaml, or list fewer papers with "papers".',
  members: 'List fewer papers with "papers" in content/site.yaml, or keep large files elsewhere.',
};

export function weigh(folder: string, paths: string[]): Weighed[] {
  return paths.map((path) => ({ path, bytes: statSync(join(folder, path)).size }));
}

/** A sentence for each limit of a common host that the site passes, and the remedy. */
export function warningsAbout(files: Weighed[], authorPages: AuthorPages): string[] {
  const total = sum(files.map(({ bytes }) => bytes));
  const tooMuch = [
    total > 1e9 && `The site is ${megabytes(total)}, and GitHub Pages takes 1 GB.`,
    files.length > 20_000 &&
      `The site has ${numeral(files.length)} files, and Cloudflare Pages' free plan takes 20,000.`,
  ].filter((each) => each !== false);
  return [
    ...(tooMuch.length > 0 ? [[...tooMuch, FEWER_PAGES[authorPages]].join(' ')] : []),
    ...files
      .filter(({ bytes }) => bytes > 25 * 2 ** 20)
      .map(({ path, bytes }) => `${printable(path)} is ${megabytes(bytes)}, and Cloudflare Pages takes 25 MiB a file.`),
  ];
}
