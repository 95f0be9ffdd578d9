import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));
export const OFFPRINT = [process.execPath, join(CHECKOUT, 'src/cli/main.ts')];

/** Vite and Astro behave otherwise when they see a test runner's variables. */
const environment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(?:VITEST|NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL|GITHUB_|FORCE_COLOR|npm_(?:package|lifecycle|config_local))/.test(
        name,
      ),
  ),
);

export function start([program, ...args], { cwd = CHECKOUT, env = {} } = {}) {
  const child = spawn(program, args, { cwd, env: { ...environment, ...env } });
  const running = { child, stdout: '', stderr: '', closed: once(child, 'close') };
  child.stdout.setEncoding('utf8').on('data', (text) => (running.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (running.stderr += text));
  return running;
}

export async function run(command, options?) {
  const running = start(command, options);
  const [status] = await running.closed;
  return { status, stdout: running.stdout, stderr: running.stderr };
}

/** Runs a command that a test depends on, and fails with its output if it fails. */
export async function mustRun(command, options?) {
  const result = await run(command, options);
  if (result.status !== 0) throw new Error(`${command.join(' ')} failed:\n${result.stdout}${result.stderr}`);
  return result;
}

export const offprint = (...args) => run([...OFFPRINT, ...args]);

/** Starts `dev` or `preview` on a free port, and waits for its address. */
export async function serve(command, options?) {
  const running = start([...command, '--port', '0'], options);
  const url = await new Promise<string>((resolve, reject) => {
    running.child.stdout.on('data', () => {
      const [address] = /http:\S+(?= )/.exec(running.stdout) ?? [];
      if (address) resolve(address);
    });
    void running.closed.then(() => reject(new Error(running.stdout + running.stderr)));
  });
  const stop = async () => {
    running.child.kill();
    await running.closed;
  };
  return { url, stop, output: () => running.stdout + running.stderr };
}

export function writeFiles(root, files) {
  for (const [path, contents] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
}

/** A folder outside the checkout, with a space and an accent in its path. */
export function scratchFolder(files = {}, copyOf?) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'offprint équipe ')));
  if (copyOf) cpSync(join(CHECKOUT, copyOf, 'content'), join(root, 'content'), { recursive: true });
  writeFiles(root, files);
  return root;
}

export const removeFolder = (root) => rmSync(root, { recursive: true, force: true });

export const entry = (key, title, fields = '') =>
  `@article{${key}, title = {${title}}, ${fields} author = {Oduya, Nell}, journal = {Journal of Tests}, year = 2020}\n`;
