import { join } from 'node:path';
import type { ViteDevServer } from 'vite';
import { isInside } from '../../project/local-files.ts';
import { loadProject, type Project } from '../../project/project.ts';
import { formatDiagnostics } from '../../project/report.ts';
import { type Diagnostic, Refusal } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';
import { forgetContent } from './forget-content.ts';
import { readTheme } from './theme.ts';

export type Report = (diagnostics: Diagnostic[], summary: string) => void;

/** Editors and `git checkout` write in bursts. */
const SETTLE_MS = 60;

/** Astro restarts itself on hearing that this path, which it is told to watch, has changed. */
export function restartTrigger(root: string): string {
  return join(root, 'content', 'theme');
}

/** What Astro and Vite take in only when they start. */
function startupState({ root, settings }: Project): string {
  return JSON.stringify([settings.url, readTheme(root)]);
}

/** Reads content/ again on each change and hands it to `show`. After a mistake, the last good site stays up. */
export function watchContent(
  server: ViteDevServer,
  started: Project,
  show: (project: Project) => Promise<void>,
  report: Report,
): void {
  const state = startupState(started);
  const content = join(started.root, 'content');
  const reload = async (): Promise<void> => {
    const project = loadProject(started.root);
    if (startupState(project) !== state) return void server.watcher.emit('change', restartTrigger(started.root));
    await show(project);
    for (const environment of Object.values(server.environments)) forgetContent(environment, content);
    server.hot.send({ type: 'full-reload' });
  };
  const showFailure = (error: unknown): void => {
    const diagnostics = error instanceof Refusal ? error.diagnostics : [];
    report(diagnostics, messageOf(error));
    server.hot.send({ type: 'error', err: { message: formatDiagnostics(diagnostics) + messageOf(error), stack: '' } });
  };

  const folders = [content, join(started.root, 'public')];
  let timer: NodeJS.Timeout | undefined;
  let queue = Promise.resolve();
  server.watcher.add(folders).on('all', (_event, location) => {
    if (!folders.some((folder) => isInside(folder, location))) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      queue = queue.then(reload).catch(showFailure);
    }, SETTLE_MS);
  });
}
