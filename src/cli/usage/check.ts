import { type Command, InvalidArgumentError } from 'commander';
import { CASE_NAME } from '../../project/to-do/cases.ts';
import { DISMISSED_FILE } from '../../project/to-do/dismissed.ts';
import { CODES, isCode } from '../../support/diagnostic.ts';
import { didYouMean } from '../../support/nearest.ts';
import { allOption, dirArgument, dirOption, run } from './shared.ts';

function names(name: string, earlier: string[] = []): string[] {
  if (isCode(name) || CASE_NAME.test(name)) return [...earlier, name];
  const hint = didYouMean(name, CODES) || ' Names are shown in [brackets], and a folder goes before the flag.';
  throw new InvalidArgumentError(`It names no kind and no case.${hint}`);
}

export function declareCheckCommands(program: Command): void {
  program
    .command('check')
    .description('report on the content without building')
    .addArgument(dirArgument())
    .option('--json', 'print the report as JSON')
    .option('--strict', 'exit with 1 on warnings too')
    .addOption(allOption())
    .option('--only <names...>', 'list these kinds or cases in full, with their fixes', names)
    .option('--fix <names...>', 'write the fixes of these kinds or cases into content/', names)
    .option('--dismiss <names...>', `silence these kinds or cases for good, in ${DISMISSED_FILE}`, names)
    .action(run(() => import('../commands/check.ts')));
  program
    .command('explain')
    .description("show a paper's records, why they merged, and where each field came from")
    .argument('<query...>', 'a DOI, an arXiv identifier, a key, or words of the title')
    .addOption(dirOption())
    .action(run(() => import('../commands/explain.ts')));
}
