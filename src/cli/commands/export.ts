import { EXPORTS, type ExportFormat } from '../../cite/exports.ts';
import { loadPaths, loadProject } from '../../project/project.ts';
import { countOf, formatAccounts } from '../../project/report.ts';
import { printDiagnostics } from '../output.ts';

interface Options {
  format: ExportFormat;
  strict?: boolean;
  all?: boolean;
}

export default function exportWorks(paths: string[], { format, strict, all }: Options): void {
  const { works, diagnostics, accounts } = paths.length > 0 ? loadPaths(paths) : loadProject(process.cwd()).catalog;
  process.stdout.write(EXPORTS[format](works));
  printDiagnostics(diagnostics, { all });
  if (diagnostics.length > 0) console.error(formatAccounts(accounts));
  if (strict && countOf(diagnostics, 'error') > 0) process.exitCode = 1;
}
