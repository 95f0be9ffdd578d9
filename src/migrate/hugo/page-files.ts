import { posix } from 'node:path';
import { partition } from 'es-toolkit/array';
import type { Checkout } from '../checkout.ts';

// Which files of a site's content Hugo makes pages of.

/** Hugo takes these for an editor's backups. */
const IGNORED = /\/[.#]|~(?:\/|$)/;

export const isMarkup = (path: string, checkout: Checkout): boolean =>
  /\.(?:md|markdown)$|(?:^|\/)(?:_?index(?:\.\w\w)?|home\/[^/]+)\.html$/.test(path) ||
  (path.endsWith('.html') && /^(?:---|\+\+\+)\n/.test(checkout.text(path)));

/** Of two files for one page, Hugo takes the Markdown. */
function hasMarkdownTwin(path: string, language: string, checkout: Checkout): boolean {
  const stems = [path, path.replace(`.${language}.html`, '.html')].flatMap(
    (each) => /^(.*)\.html$/.exec(each)?.[1] ?? [],
  );
  return !!checkout.first(...stems.flatMap((stem) => [`${stem}.md`, `${stem}.markdown`]));
}

/** Beside the page of a section with items, an index.md does not make the whole folder one page. */
function isStrayIndex(path: string, checkout: Checkout): boolean {
  const [, folder] = /^(.*\/)index\.md$/.exec(path) ?? [];
  if (!folder || !checkout.first(`${folder}_index.md`)) return false;
  return checkout.paths.some((other) => other !== path && other.startsWith(folder) && other.endsWith('/index.md'));
}

interface PageFiles {
  pages: string[];
  /** Whether a path lies in the folder of a page, however deep. */
  isInBundle: (path: string) => boolean;
}

/** `content` is the folder of the site's default language. The files that make no page are reported. */
export function pageFilesOf(checkout: Checkout, content: string, language: string): PageFiles {
  const markup = checkout.paths.filter(
    (path) => [content, 'content/'].some((folder) => path.startsWith(folder)) && isMarkup(path, checkout),
  );
  const [own, translations] = partition(markup, (path) => path.startsWith(content));
  const [backups, read] = partition(own, (path) => IGNORED.test(path));
  const [rivals, pages] = partition(
    read,
    (path) => hasMarkdownTwin(path, language, checkout) || isStrayIndex(path, checkout),
  );
  for (const file of translations) checkout.leave({ file }, 'translation');
  for (const file of backups) checkout.leave({ file }, 'draft');
  for (const file of rivals) checkout.leave({ file }, 'unprinted-text');
  const indexes = pages.filter((path) => /\/index\.(?:\w\w\.)?md$/.test(path.slice(content.length)));
  const bundles = new Set(indexes.map((path) => posix.dirname(path)));
  const isInBundle = (path: string): boolean =>
    path.length > content.length && (bundles.has(posix.dirname(path)) || isInBundle(posix.dirname(path)));
  return { pages, isInBundle };
}
