import { Command } from 'commander';
import { ownVersion } from '../support/package-files.ts';
import { declareCheckCommands } from './usage/check.ts';
import { declareExport } from './usage/export.ts';
import { declareFetchingCommands } from './usage/fetching.ts';
import { declareInit } from './usage/init.ts';
import { declareSiteCommands } from './usage/site.ts';
import { declareTopics } from './usage/topics.ts';

const COMMANDS = [
  declareInit,
  declareSiteCommands,
  declareCheckCommands,
  declareTopics,
  declareExport,
  declareFetchingCommands,
];

export function createProgram(): Command {
  const program = new Command('offprint')
    .description("A publications website from a group's bibliography files.")
    .version(ownVersion())
    .exitOverride()
    .showHelpAfterError('Run "offprint --help" for the commands.');

  for (const declare of COMMANDS) declare(program);
  return program;
}
