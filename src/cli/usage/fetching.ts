import type { Command } from 'commander';
import { dirArgument, dirOption, run } from './shared.ts';

export function declareFetchingCommands(program: Command): void {
  program
    .command('add')
    .description('save papers in content/publications/')
    .argument(
      '<papers...>',
      'DOIs, arXiv identifiers, their URLs, bibliographies or PDFs, or "-" for pasted text on standard input',
    )
    .addOption(dirOption())
    .action(run(() => import('../commands/add.ts')));
  program
    .command('sync')
    .description("fetch members' works, and missing abstracts and venues")
    .addArgument(dirArgument())
    .option('--dry-run', 'show what would change, and write nothing')
    .action(run(() => import('../commands/sync.ts')));
}
