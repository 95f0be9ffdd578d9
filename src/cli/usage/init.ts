import type { Command } from 'commander';
import { existing, run } from './shared.ts';

export function declareInit(program: Command): void {
  program
    .command('init')
    .description('start a site, overwriting nothing')
    .argument('[dir]', 'the folder for the site', '.')
    .option(
      '--from <path>',
      'a bibliography, or the checkout of a Jekyll or HugoBlox site, such as al-folio, to bring in',
      existing,
    )
    .option('--download-pictures', 'with an old site, also fetch its logo, portraits and thumbnails from other hosts')
    .option('--sync-workflow', 'also write a workflow that runs sync each week and opens a pull request')
    .option(
      '--issue-form',
      'also write a GitHub issue form, and a workflow that makes a pull request of a pasted paper',
    )
    .action(run(() => import('../commands/init.ts')));
}
