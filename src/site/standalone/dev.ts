import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dev } from 'astro';
import { readDeclared } from '../../project/declared.ts';
import { assertHasContent } from '../../project/project.ts';
import type { Report } from '../integration/watch.ts';
import { currentSession } from '../session.ts';
import { LOOPBACK } from './preview.ts';
import { astroConfig, enterWorkspace } from './workspace.ts';

/** Starts the live site, and returns its address. */
export async function serveLive(
  root: string,
  { port, url, report }: { port: number; url?: string; report: Report },
): Promise<string> {
  // Mistakes are refused here, before Astro can wrap them in a stack trace.
  assertHasContent(root);
  readDeclared(root);
  const workspace = enterWorkspace(mkdtempSync(join(tmpdir(), 'offprint-')));
  const { address } = await dev({ ...astroConfig(workspace, url, { root, report }), server: { host: LOOPBACK, port } });
  return `http://${LOOPBACK}:${address.port}${currentSession().site.frame.home}`;
}
