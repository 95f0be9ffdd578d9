import { type Command, Option } from 'commander';
import { allOption, existing, run } from './shared.ts';

/** The one query. An option that is given twice means either value. */
function queryOptions(): Option[] {
  const values = { author: 'name', topic: 'name', project: 'name', venue: 'name', year: 'range', type: 'type' };
  return [
    ...Object.entries(values).map(([key, value]) =>
      new Option(`--${key} <${value}>`, `only the papers of this ${key}`).argParser((each, earlier: string[] = []) => [
        ...earlier,
        each,
      ]),
    ),
    new Option('--selected', 'only the selected papers'),
  ];
}

export function declareExport(program: Command): void {
  const exporting = program
    .command('export')
    .description('print the merged works of some files or folders, or of the site')
    .argument('[paths...]', 'files or folders', (path: string, earlier: string[] = []) => [...earlier, existing(path)])
    .addOption(
      new Option('--format <format>', 'the format to print').choices(['csl', 'bibtex', 'ris']).makeOptionMandatory(),
    )
    .option('--strict', 'exit with 1 if there are errors')
    .addOption(allOption())
    .action(run(() => import('../commands/export.ts')));
  for (const option of queryOptions()) exporting.addOption(option);
}
