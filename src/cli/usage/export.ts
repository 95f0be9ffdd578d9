import { statSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { QueryKey } from '../../catalog/query.ts';
import { LIST_FORMATS } from '../../cite/lists/formats.ts';
import { GROUPINGS, NUMBERINGS } from '../../cite/lists/groups.ts';
import { BUILT_IN_STYLES } from '../../cite/styles.ts';
import type { ExportOptions } from '../export/options.ts';
import { allOption, existing, run } from './shared.ts';

/** The one query. An option that is given twice means either value. */
function queryOptions(): Option[] {
  const values: Record<Exclude<QueryKey, 'selected'>, string> = {
    author: 'name',
    topic: 'name',
    project: 'name',
    venue: 'name',
    year: 'range',
    type: 'type',
  };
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

function style(name: string): string {
  if (BUILT_IN_STYLES.includes(name.toLowerCase())) return name.toLowerCase();
  if (statSync(name, { throwIfNoEntry: false })?.isFile()) return name;
  throw new InvalidArgumentError(`It must be ${BUILT_IN_STYLES.join(', ')}, or the path of a .csl file.`);
}

function misuseOf({ format, groupBy, numbering, style, author, out }: ExportOptions): string | undefined {
  if ((groupBy ?? numbering ?? style) && !(format in LIST_FORMATS))
    return `--group-by, --numbering and --style are for ${Object.keys(LIST_FORMATS).join(', ')}, and not for ${format}`;
  if (format === 'collaborators' && !author) return 'say whose collaborators to list, with --author';
  if (format === 'docx' && !out && process.stdout.isTTY)
    return 'a terminal cannot show a Word file. Add --out publications.docx';
  return undefined;
}

export function declareExport(program: Command): void {
  const formats = ['csl', 'bibtex', 'ris', ...Object.keys(LIST_FORMATS), 'collaborators'];
  const exporting = program
    .command('export')
    .description('write the merged works of some files or folders, or of the site, as records or as a list')
    .argument('[paths...]', 'files or folders', (path: string, earlier: string[] = []) => [...earlier, existing(path)])
    .addOption(new Option('--format <format>', 'the format to write').choices(formats).makeOptionMandatory())
    .option('--out <file>', 'the file to write, in place of printing')
    .addOption(new Option('--group-by <key>', 'put the references under headings').choices(GROUPINGS))
    .addOption(new Option('--numbering <direction>', 'number the references').choices(NUMBERINGS))
    .option('--style <style>', `${BUILT_IN_STYLES.join(', ')} or a .csl file, in place of the site's`, style)
    .option('--strict', 'exit with 1 if there are errors')
    .addOption(allOption())
    .hook('preAction', (command) => {
      const misuse = misuseOf(command.opts<ExportOptions>());
      if (misuse) command.error(`error: ${misuse}.`);
    })
    .action(run(() => import('../commands/export.ts')));
  for (const option of queryOptions()) exporting.addOption(option);
}
