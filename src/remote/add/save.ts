import { type Catalog, type MergedWork, withheldOf } from '../../catalog/model.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { type Project, readProject } from '../../project/project.ts';
import { InputError } from '../../support/limits.ts';
import { exposures, newDoubts } from '../changes.ts';
import { saveAtomically } from '../store.ts';
import { type FileName, freePath } from './names.ts';

export interface Addition {
  /** The site as it now is. */
  project: Project;
  /** The papers that the argument names, hidden and excluded ones too. */
  works: MergedWork[];
  /** The new file. There is none if the site already had all that was asked for. */
  saved?: string;
  /** What became of the PDF, if the argument was one. */
  pdf?: string;
}

export function save(before: Project, name: FileName, text: string, content: string | Buffer): Addition {
  const addition = rehearse(before, name, text);
  saveAtomically(before.root, addition.saved, content);
  return addition;
}

/** What saving a source would do. It is read among the others, since its strings and crossrefs may be theirs. */
export function rehearse({ root, catalog }: Project, name: FileName, text: string): Addition & { saved: string } {
  const path = freePath(root, name);
  const project = readProject(root, { pending: [{ path, text }] });
  const works = worksWith(project.catalog, ({ source }) => source.file === path);
  if (works.length === 0) {
    const causes = project.catalog.diagnostics.filter(({ file }) => file === path);
    const cause = causes.find(({ severity }) => severity === 'error') ?? causes[0];
    throw new InputError(cause?.message ?? 'It describes no paper.');
  }
  const [exposure] = [...exposures(catalog, project.catalog), ...newDoubts(catalog, project.catalog)];
  if (exposure) throw new InputError(exposure);
  return { project, works, saved: path };
}

export function worksWith(catalog: Catalog, test: (record: SourceRecord) => boolean): MergedWork[] {
  return [...catalog.works, ...withheldOf(catalog)].filter(({ records }) => records.some(test));
}
