import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';

const SCRIPT = `
  import { atExit } from '${new URL('../../src/support/exit.ts', import.meta.url).href}';
  atExit(() => console.error('tidied'));
  console.log('ready');
  process.stdin.resume();
`;

test.each(['SIGINT', 'SIGTERM'])('a process that is stopped by %s still tidies up', async (signal) => {
  const child = spawn(process.execPath, ['--input-type=module', '--eval', SCRIPT]);
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['tidied\n', [130, null]]);
});
