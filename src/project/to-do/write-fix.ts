import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { splitFrontMatter } from '../../formats/syntax/yaml.ts';
import { type Fix, Refusal } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';
import { decodeText } from '../files.ts';
import { addItems, setKeys } from './yaml-edits.ts';

/** Puts a fix's lines in its file, and returns what takes them out again. */
export function writeFix(root: string, fix: Fix): () => void {
  const location = locate(join(root, fix.file));
  try {
    const bytes = existsSync(location) ? readFileSync(location) : undefined;
    const text = bytes && decodeText(bytes);
    const fixed = withFix(text?.replace(/\r\n?/g, '\n'), fix);
    mkdirSync(dirname(location), { recursive: true });
    writeFileSync(location, text?.includes('\r\n') ? fixed.replaceAll('\n', '\r\n') : fixed);
    return () => (bytes ? writeFileSync(location, bytes) : rmSync(location));
  } catch (error) {
    throw new Refusal(`Cannot write ${fix.file}: ${messageOf(error)}.`);
  }
}

/** Messages name a file in NFC, which may not be how the disk spells it. */
function locate(location: string): string {
  const folder = dirname(location);
  if (existsSync(location) || folder === location) return location;
  const parent = locate(folder);
  const name = basename(location);
  const mayDiffer = name !== name.normalize('NFD') && existsSync(parent);
  return join(parent, (mayDiffer && readdirSync(parent).find((each) => each.normalize('NFC') === name)) || name);
}

export function addsItems({ file }: Fix): boolean {
  return file.endsWith('.yaml');
}

/** A fix is items for a list, a whole new file, or keys for the front matter of one that is there. */
function withFix(text: string | undefined, fix: Fix): string {
  const { lines } = fix;
  if (addsItems(fix)) return addItems(text ?? '', lines);
  if (text === undefined) return `${lines}\n`;
  const { yaml } = splitFrontMatter(text) ?? {};
  if (yaml === undefined || lines.startsWith('---')) throw new Error('it already holds something else');
  const start = text.indexOf('\n', text.indexOf('---')) + 1;
  return text.slice(0, start) + setKeys(text.slice(start, yaml.length), lines) + text.slice(yaml.length);
}
