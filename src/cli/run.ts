import { CommanderError } from 'commander';
import { Refusal } from '../support/diagnostic.ts';
import { printDiagnostics } from './output.ts';
import { createProgram } from './program.ts';

const WRONG_USAGE = 2;

/** Runs the command on the command line, and sets the exit code. */
export async function run(): Promise<void> {
  // A reader that stops early, such as `head`, is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });

  try {
    await createProgram().parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    } else if (error instanceof Refusal) {
      printDiagnostics(error.diagnostics, { all: true });
      console.error(error.message);
      process.exitCode = 1;
    } else {
      throw error;
    }
  }
}
