import { resolve } from 'node:path';
import { pick } from 'es-toolkit/object';
import type { Work } from '../../catalog/model.ts';
import { QUERY_KEYS, selectWorks } from '../../catalog/query.ts';
import { EXPORTS, isExportFormat } from '../../cite/exports.ts';
import { loadPaths, loadProject } from '../../project/project.ts';
import { countOf, formatAccounts } from '../../project/report.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { plural } from '../../support/phrases.ts';
import { assertWritable, write } from '../export/destination.ts';
import type { ExportOptions } from '../export/options.ts';
import type { Exported } from '../export/references.ts';
import { printDiagnostics } from '../output.ts';

export default async function exportWorks(paths: string[], options: ExportOptions): Promise<void> {
  const { format, style, out, strict, all } = options;
  if (out) assertWritable(out, [resolve('content'), ...paths, ...(style ? [resolve(style)] : [])]);
  const exported: Exported = paths.length > 0 ? { catalog: loadPaths(paths) } : loadProject(process.cwd());
  const { catalog } = exported;
  const works = selectWorks(catalog, pick(options, QUERY_KEYS));

  printDiagnostics(catalog.diagnostics, { all: all ?? false });
  if (catalog.diagnostics.length > 0) console.error(formatAccounts(catalog.accounts));
  if (strict && countOf(catalog.diagnostics, 'error') > 0) process.exitCode = 1;
  if (works.length === 0) {
    const count = catalog.works.length;
    const notice = count > 0 ? `The query matches none of ${plural(count, 'paper')}.` : 'There are no papers.';
    // A program can read an empty export, but nobody wants an empty report.
    if (!isExportFormat(format)) throw new Refusal(`${notice} Nothing was written.`);
    console.error(notice);
  }

  const contents = await contentsOf(works, exported, options);
  if (!out) return void process.stdout.write(contents);
  write(contents, out);
  console.error(`Wrote ${out}, from ${plural(works.length, 'paper')}.`);
}

/** Programs call for the formats of records, and never wait for what the others need. */
async function contentsOf(works: Work[], exported: Exported, options: ExportOptions): Promise<string | Uint8Array> {
  const { format } = options;
  if (isExportFormat(format)) return EXPORTS[format](works);
  if (format === 'collaborators')
    return (await import('../export/collaborators.ts')).writeCollaborators(works, exported.catalog, options);
  return (await import('../export/references.ts')).writeReferences(format, works, exported, options);
}
