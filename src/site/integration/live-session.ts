import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import type { HookParameters } from 'astro';
import type { FormattedReference } from '../../cite/formatted.ts';
import { isInside } from '../../project/local-files.ts';
import { loadProject, type Project } from '../../project/project.ts';
import { formatDiagnostics } from '../../project/report.ts';
import { PAPER_INDEX } from '../../search/fields.ts';
import { searchIndexFiles } from '../../search/index-files.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';
import { contentTypeOf } from '../files/content-type.ts';
import type { Contents } from '../files/types.ts';
import { LOADER_NAME } from '../loader.ts';
import type { Page } from '../model/types.ts';
import type { Session } from '../session.ts';
import type { Site } from '../site.ts';
import type { Report } from './integration.ts';
import { citationStyleOf, itemsIn } from './references.ts';
import { readTheme } from './theme.ts';
import { BODIES_MODULE } from './vite-plugin.ts';

type Setup = HookParameters<'astro:server:setup'>;

/** Editors and `git checkout` write in bursts. */
const SETTLE_MS = 60;

/** What Astro and Vite take in only when they start. */
function startupState({ root, settings }: Project): string {
  return JSON.stringify([settings.url, readTheme(root)]);
}

/** The site under `dev`. It reads content/ again on each change, and makes pages and files only when asked. */
export class LiveSession implements Session {
  site: Site;
  private readonly open: (project: Project) => Promise<Site>;
  private readonly report: Report;
  private searchIndex?: Promise<Map<string, Uint8Array>>;

  constructor(site: Site, open: LiveSession['open'], report: Report) {
    this.site = site;
    this.open = open;
    this.report = report;
  }

  paths(): string[] {
    return [...this.site.pages.keys()];
  }

  page(path: string): Page | undefined {
    return this.site.pages.get(path)?.();
  }

  async reference(csl: string): Promise<FormattedReference | undefined> {
    const { formatReferences } = await import('../../cite/formatted.ts');
    return formatReferences(itemsIn(csl), citationStyleOf(this.site))[0];
  }

  serve(server: Setup['server'], refreshContent: Setup['refreshContent']): void {
    server.middlewares.use((request, response, next) => {
      this.respond(request, response).then((isAnswered) => isAnswered || next(), next);
    });
    const { project } = this.site.context;
    const folders = ['content', 'public'].map((name) => join(project.root, name));
    const started = startupState(project);
    let timer: NodeJS.Timeout | undefined;
    let reloading = Promise.resolve();
    server.watcher.add(folders).on('all', (_event, location) => {
      if (!folders.some((folder) => isInside(folder, location))) return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        reloading = reloading.then(() => this.reload(server, refreshContent, started));
      }, SETTLE_MS);
    });
  }

  /** After a mistake, the last good site stays up under a message. */
  private async reload(
    server: Setup['server'],
    refreshContent: Setup['refreshContent'],
    started: string,
  ): Promise<void> {
    try {
      const project = loadProject(this.site.context.project.root);
      if (startupState(project) !== started) return await server.restart();
      this.site = await this.open(project);
      this.searchIndex = undefined;
      // Routes import this module, and Astro asks a route for its paths again only once it is invalidated.
      for (const { moduleGraph } of Object.values(server.environments)) {
        const bodies = moduleGraph.getModuleById(BODIES_MODULE);
        if (bodies) moduleGraph.invalidateModule(bodies);
      }
      server.hot.send({ type: 'full-reload' });
      await refreshContent?.({ loaders: [LOADER_NAME] });
    } catch (error) {
      const diagnostics = error instanceof Refusal ? error.diagnostics : [];
      this.report(diagnostics, messageOf(error));
      server.hot.send({
        type: 'error',
        err: { message: formatDiagnostics(diagnostics) + messageOf(error), stack: '' },
      });
    }
  }

  private async respond(
    request: IncomingMessage & { originalUrl?: string },
    response: ServerResponse,
  ): Promise<boolean> {
    const { home } = this.site.frame;
    const [address = ''] = (request.originalUrl ?? '').split('?');
    const path = unescape(address.slice(home.length - 1)).replace(/\/$/, '/index.html');
    const contents = address.startsWith(home) ? await this.file(path) : undefined;
    if (contents !== undefined) response.writeHead(200, { 'Content-Type': contentTypeOf(path) }).end(contents);
    return contents !== undefined;
  }

  private async file(path: string): Promise<Contents | undefined> {
    if (!path.startsWith(`/${PAPER_INDEX}`)) return this.site.files.get(path)?.();
    this.searchIndex ??= searchIndexFiles(this.site.context.project.catalog, this.site.frame.language);
    return (await this.searchIndex).get(path);
  }
}
