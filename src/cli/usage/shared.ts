import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, InvalidArgumentError, Option } from 'commander';
import { siteUrlSchema } from '../../project/settings.ts';

export function existing(path: string): string {
  if (!existsSync(path)) throw new InvalidArgumentError('There is no such file or folder.');
  return resolve(path);
}

function siteUrl(text: string): string {
  const problem = siteUrlSchema.safeParse(text).error?.issues[0];
  if (problem) throw new InvalidArgumentError(`It ${problem.message}.`);
  return text;
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('It must be a number up to 65535.');
  return Number(text);
}

const HOLDS_CONTENT = 'the folder that holds content/';
export const dirArgument = (): Argument =>
  new Argument('[dir]', HOLDS_CONTENT).argParser(existing).default(resolve(), 'the current folder');
export const dirOption = (): Option =>
  new Option('--dir <dir>', HOLDS_CONTENT).argParser(existing).default(resolve(), 'the current folder');
export const portOption = (): Option =>
  new Option('--port <number>', 'the port to try first').argParser(port).default(4321);
export const urlOption = (): Option =>
  new Option('--url <url>', 'where the site will be published, in place of the url in site.yaml').argParser(siteUrl);
export const allOption = (): Option => new Option('--all', 'list every diagnostic, not a few of each kind');

/** Each command is loaded when it runs, so that `export` and `check` never wait for Astro. */
export function run<Arguments extends unknown[]>(
  load: () => Promise<{ default: (...args: Arguments) => void | Promise<void> }>,
): (...args: Arguments) => Promise<void> {
  return async (...args) => (await load()).default(...args);
}
