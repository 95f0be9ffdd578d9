import type { Command } from 'commander';
import { allOption, dirArgument, dirOption, run } from './shared.ts';

export function declareCheckCommands(program: Command): void {
  program
    .command('check')
    .description('report on the content without building')
    .addArgument(dirArgument())
    .option('--json', 'print the report as JSON')
    .option('--strict', 'exit with 1 on warnings too')
    .addOption(allOption())
    .action(run(() => import('../commands/check.ts')));
  program
    .command('explain')
    .description("show a paper's records, why they merged, and where each field came from")
    .argument('<query...>', 'a DOI, an arXiv identifier, a key, or words of the title')
    .addOption(dirOption())
    .action(run(() => import('../commands/explain.ts')));
}
