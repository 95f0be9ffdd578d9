import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { HookParameters } from 'astro';
import type { ErrorPayload, ViteDevServer } from 'vite';
import { formatAccounts, formatDiagnostics } from '../../project/report.ts';
import { loadSite, type SiteProject } from '../../project/site.ts';
import { type Diagnostic, Refusal } from '../../support/diagnostic.ts';
import { isInside } from '../../support/paths.ts';
import { messageOf } from '../../support/phrases.ts';
import { LOADER_NAME } from '../loader.ts';
import type { Content } from './content.ts';
import { forgetContent } from './forget-content.ts';
import { RequestGate } from './request-gate.ts';

export type Report = (diagnostics: Diagnostic[], summary: string) => void;

interface Watching {
  server: ViteDevServer;
  content: Content;
  refreshContent: NonNullable<HookParameters<'astro:server:setup'>['refreshContent']>;
  restart: () => void;
  report: Report;
}

/** Editors and `git checkout` write in bursts. */
const SETTLE_MS = 60;

/** Astro restarts when a file that it was told to watch changes. */
export function restarter({
  addWatchFile,
  createCodegenDir,
  isRestart,
}: HookParameters<'astro:config:setup'>): () => void {
  const trigger = new URL('restart', createCodegenDir());
  const restart = (): void => writeFileSync(trigger, String(Date.now()));
  if (!isRestart) restart();
  addWatchFile(trigger);
  return restart;
}

/** What Astro and Vite take in only when they start. */
const startupState = ({ settings, theme, dictionary }: SiteProject): string =>
  JSON.stringify([settings.url, theme, dictionary]);

/** Astro ignores a refresh while it reads content.config.ts, which it does again whenever a YAML or JSON file changes. */
async function loadCollections(content: Content, refreshContent: Watching['refreshContent']): Promise<void> {
  for (let tries = 0; tries < 500; tries++) {
    await refreshContent({ loaders: [LOADER_NAME] });
    if (content.isLoaded) return;
    await setTimeout(20);
  }
  throw new Refusal('Astro did not load the collections. Is there a mistake in src/content.config.ts?');
}

/** Loads the collections again on each change to content/. After a mistake, the last good site stays up. */
export function watchContent({ server, content, refreshContent, restart, report }: Watching): void {
  const { root } = content.project;
  // Astro lists the bodies in a module here, which Vite's watcher would notice only later.
  const generated = join(server.config.root, '.astro');
  const gate = new RequestGate();
  let failure: ErrorPayload | undefined;

  const reload = async (): Promise<void> => {
    const project = await loadSite(root);
    if (startupState(project) !== startupState(content.project)) return restart();
    content.replace(project);
    await loadCollections(content, refreshContent);
    for (const environment of Object.values(server.environments))
      forgetContent(environment, [join(root, 'content'), generated]);
    report(project.diagnostics, formatAccounts(project.catalog.accounts));
    failure = undefined;
    server.hot.send({ type: 'full-reload' });
  };
  const showFailure = (error: unknown): void => {
    const diagnostics = error instanceof Refusal ? error.diagnostics : [];
    report(diagnostics, messageOf(error));
    failure = { type: 'error', err: { message: formatDiagnostics(diagnostics) + messageOf(error), stack: '' } };
    server.hot.send(failure);
  };

  const folders = ['content', 'public'].map((name) => join(root, name));
  let isDue = false;
  server.middlewares.use(gate.middleware);
  server.watcher.add(folders).on('all', (_event, location) => {
    if (isDue || !folders.some((folder) => isInside(folder, location))) return;
    isDue = true;
    gate.change(async () => {
      await setTimeout(SETTLE_MS);
      isDue = false;
      await reload().catch(showFailure);
    });
  });

  // A page that is loading hears nothing, so it asks what it missed.
  server.hot.on('offprint:loaded', (version: string, client) => {
    if (failure) client.send(failure);
    else if (version !== gate.version) client.send({ type: 'full-reload' });
  });
}
