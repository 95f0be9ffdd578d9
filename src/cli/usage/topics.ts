import type { Command } from 'commander';
import { dirArgument, run } from './shared.ts';

export function declareTopics(program: Command): void {
  program
    .command('topics')
    .description('propose topics from the titles, keywords and abstracts')
    .addArgument(dirArgument())
    .option('--write [names...]', 'write them all, or those of these file names, into content/topics/')
    .action(run(() => import('../commands/topics.ts')));
}
