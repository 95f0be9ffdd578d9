import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Correction } from '../../catalog/declarations.ts';
import type { Catalog } from '../../catalog/model.ts';
import { finderOfWorks } from '../../catalog/paper-names.ts';
import { lineFinder } from '../../formats/syntax/lines.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { type ContentFile, folderOf, isDocument, withText } from '../content-files.ts';
import { isLitter } from '../files.ts';

// The file is not one that parses as a correction, so these take YAML, JSON, TOML and rich text alike.
const keyed = (key: string, value: string): RegExp =>
  new RegExp(String.raw`(?:^|[{,])[ \t"'-]{0,40}${key}["']? *[:=][ \t]*["']?${value}`, 'gim');
const MARK = keyed('hid(?:den|e)', String.raw`(?:true|yes|on|y|1|enabled)["']?[ \t]*(?:$|[,}#\\])`);
const PAPER = keyed('paper', String.raw`([^\s"'{[][^\n"',}\\]*)`);
const CODE_BLOCK = /^(```|~~~)[^]*?^\1/gm;

/** Reports each "hidden: true" that the build does not obey, unless the paper is hidden all the same. */
export function reportUnreadMarks(
  root: string,
  content: ContentFile[],
  corrections: Correction[],
  catalog: Catalog,
): Diagnostic[] {
  const byFile = new Map(corrections.map((correction) => [correction.file, correction]));
  const marked = [...content, ...besideContent(root)].flatMap(({ path, text }) => {
    // A page may show how papers are hidden, and a backup says only what its original once did.
    if (isLitter(path) && byFile.has(originalOf(path))) return [];
    const isProse = (isDocument(path) && !isLitter(path)) || !path.startsWith('content/');
    const said = isProse ? text.replace(CODE_BLOCK, (code) => code.replace(/./g, ' ')) : text;
    const [mark] = [...said.matchAll(MARK)].slice(byFile.get(path)?.hidden ? 1 : 0);
    if (!mark) return [];
    const names = Array.from(said.matchAll(PAPER), ([, name = '']) => name.replace(/ #.*/, '').trim());
    const isAboutPapers = names.length > 0 || /^papers?$/i.test(folderOf(path));
    return isAboutPapers ? [{ file: path, line: lineFinder(said)(mark.index), names }] : [];
  });
  if (marked.length === 0) return [];

  const [hidden, published] = [finderOfWorks(catalog.hidden), finderOfWorks(catalog.works)];
  const isHidden = (name: string): boolean => hidden.find(name).length > 0 && published.find(name).length === 0;
  return marked
    .filter(({ names }) => names.length === 0 || !names.every(isHidden))
    .map((place) => diagnose('unsafe-hiding', place, byFile.has(place.file) ? OUT_OF_PLACE : notRead(place.file)));
}

const OUT_OF_PLACE =
  'This "hidden" has no effect where it stands. Put it, with no indent, between the first two lines of "---", and give each paper a file of its own.';

function notRead(path: string): string {
  const name = posix.basename(originalOf(path)).replace(/^\.|\..*$/g, '');
  return `It hides a paper, but is not read as a correction. Save it as content/papers/${name}.mdx, with its keys between two lines of "---", or delete it.`;
}

/** The file that "#a.mdx#", "a.mdx~" or "a.mdx.bak" is a copy of. */
function originalOf(path: string): string {
  const { dir, base } = posix.parse(path);
  return posix.join(dir, base.replace(/^#|(?<=\.mdx?)[.~#].*$/g, ''));
}

/** A correction that was saved one folder too high. */
function besideContent(root: string): ContentFile[] {
  return ['', 'papers'].flatMap((folder) =>
    (existsSync(join(root, folder, '/')) ? readdirSync(join(root, folder), { withFileTypes: true }) : [])
      .filter((entry) => entry.isFile() && /\.mdx?$/i.test(entry.name))
      .map(({ name }) => withText({ path: posix.join(folder, name), location: join(root, folder, name) })),
  );
}
