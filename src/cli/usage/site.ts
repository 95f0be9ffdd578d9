import type { Command } from 'commander';
import { allOption, dirArgument, portOption, run, urlOption } from './shared.ts';

export function declareSiteCommands(program: Command): void {
  program
    .command('dev')
    .description('serve the site, and update it as content/ changes')
    .addArgument(dirArgument())
    .addOption(portOption())
    .addOption(urlOption())
    .action(run(() => import('../commands/dev.ts')));
  program
    .command('build')
    .description('build the site')
    .addArgument(dirArgument())
    .option('--out <path>', 'where to put the site (default: dist/ in the folder)')
    .addOption(urlOption())
    .option('--strict', 'exit with 1, and build nothing, if there are errors')
    .addOption(allOption())
    .action(run(() => import('../commands/build.ts')));
  program
    .command('preview')
    .description('serve the built site')
    .addArgument(dirArgument())
    .option('--out <path>', 'where the site was built (default: dist/ in the folder)')
    .addOption(portOption())
    .action(run(() => import('../commands/preview.ts')));
}
