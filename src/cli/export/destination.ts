import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { findFiles } from '../../project/files.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { isInside, realLocation } from '../../support/paths.ts';
import { messageOf } from '../../support/phrases.ts';

/** A new file among the `inputs` would be read next time, and would bring back papers that were since removed. */
export function assertWritable(out: string, inputs: string[]): void {
  const target = realLocation(resolve(out));
  if (!existsSync(dirname(target))) throw new Refusal(`Cannot write ${out}: there is no folder ${dirname(out)}.`);
  if (existsSync(target) && statSync(target).isDirectory())
    throw new Refusal(`${out} is a folder. Give --out the name of a file.`);
  const roots = inputs.filter((location) => existsSync(location));
  // A source may be a link to a file that lies elsewhere.
  const files = roots.flatMap((location) => findFiles({ path: '', location }, [])).map(({ location }) => location);
  const input = [...files, ...roots].find((location) => isInside(realLocation(location), target));
  if (!input) return;
  const harm = existsSync(target) ? `overwrite ${input}, which` : `put a file in ${input}, where everything`;
  throw new Refusal(`--out ${out} would ${harm} is read as a source. Choose another place.`);
}

export function write(contents: string | Uint8Array, out: string): void {
  try {
    writeFileSync(out, contents);
  } catch (error) {
    throw new Refusal(`Cannot write ${out}. If it is open in another program, close it. (${messageOf(error)})`);
  }
}
