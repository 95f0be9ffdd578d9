import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { loadProject, type Project } from '../../project/project.ts';
import { formatAccounts, formatDiagnostics } from '../../project/report.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { LOADER_NAME } from '../loader.ts';
import { Addresses } from '../model/addresses.ts';
import { openSession } from '../session.ts';
import { type Site, siteOf } from '../site.ts';
import { BATCH_ROUTE, BuildSession, type Shortcuts } from './build-session.ts';
import { liveFiles } from './live-files.ts';
import { LiveSession } from './live-session.ts';
import { sourcePath } from './package-files.ts';
import { readTheme } from './theme.ts';
import { vitePlugin } from './vite-plugin.ts';
import { type Report, restartTrigger, watchContent } from './watch.ts';

/** All but `prefix` are for the `offprint` command, whose Astro root is a scratch folder. */
export interface IntegrationOptions {
  prefix?: string;
  /** The folder that holds content/. */
  root?: string;
  /** That folder, if it has been read already. */
  project?: Project;
  report?: Report;
  shortcuts?: Shortcuts;
}

export function createIntegration(options: IntegrationOptions): AstroIntegration {
  const prefix = `/${options.prefix ?? ''}/`.replace(/\/+/g, '/');
  const ownsRoot = prefix === '/';
  // Each hook needs what an earlier one learnt.
  let command: string;
  let isRestart: boolean;
  let project: Project;
  let report: Report;
  let addresses: Addresses;
  let session: BuildSession | LiveSession;

  const openSite = async (loaded: Project): Promise<Site> => {
    const site = await siteOf(loaded, addresses, ownsRoot);
    const { diagnostics, accounts } = loaded.catalog;
    report([...diagnostics, ...readTheme(loaded.root).diagnostics], formatAccounts(accounts));
    return site;
  };

  return {
    name: 'offprint',
    hooks: {
      'astro:config:setup': ({ config, updateConfig, injectRoute, addWatchFile, logger, ...setup }) => {
        if (config.build.format !== 'directory')
          throw new Refusal('Offprint needs build.format to be "directory", as it is by default.');
        ({ command, isRestart } = setup);
        project = options.project ?? loadOrExplain(options.root ?? fileURLToPath(config.root));
        report = options.report ?? reportTo(logger);
        updateConfig({
          ...addressFromSettings(config, project),
          integrations: config.integrations.some(({ name }) => name === '@astrojs/mdx') ? [] : [mdx()],
          // Otherwise a page of the site's own could silently replace one of these.
          prerenderConflictBehavior: 'error',
          vite: { plugins: [vitePlugin(readTheme(project.root))] },
        });
        injectRoute({
          pattern: `${prefix}[...path]`,
          entrypoint: sourcePath('site/routes/page.astro'),
          prerender: true,
        });
        if (ownsRoot)
          injectRoute({ pattern: '/404', entrypoint: sourcePath('site/routes/404.astro'), prerender: true });
        if (options.shortcuts) injectRoute({ pattern: BATCH_ROUTE, entrypoint: sourcePath('site/routes/batch.astro') });
        addWatchFile(restartTrigger(project.root));
      },

      'astro:config:done': async ({ config }) => {
        addresses = new Addresses(config.site && new URL(config.site).origin, config.base, prefix);
        const site = await openSite(project);
        if (isRestart) report([], `Restarted, with the site under ${addresses.home}`);
        session = command === 'build' ? new BuildSession(site, options.shortcuts) : new LiveSession(site);
        openSession(session);
      },

      'astro:server:setup': ({ server, refreshContent }) => {
        const live = session;
        if (command !== 'dev' || !(live instanceof LiveSession)) return;
        const show = async (changed: Project): Promise<void> => {
          live.replaceSite(await openSite(changed));
          // The built-in pages need not wait for the collection.
          void refreshContent?.({ loaders: [LOADER_NAME] });
        };
        server.middlewares.use(liveFiles(live));
        watchContent(server, project, show, report);
      },

      'astro:build:done': async ({ dir }) => {
        if (session instanceof BuildSession) await session.finish(fileURLToPath(dir), prefix);
      },
    },
  };
}

/** Astro shows only an error's message, so the mistakes go in it. */
function loadOrExplain(root: string): Project {
  try {
    return loadProject(root);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(formatDiagnostics(error.diagnostics, { all: true }) + error.message);
  }
}

/** An address in Astro's own configuration wins over the one in site.yaml. */
function addressFromSettings({ site, base }: AstroConfig, { settings }: Project): { site?: string; base?: string } {
  if (site || !settings.url) return {};
  const { origin, pathname } = new URL(settings.url);
  return { site: origin, base: base === '/' ? pathname : base };
}

function reportTo(logger: AstroIntegrationLogger): Report {
  return (diagnostics, summary) => {
    if (diagnostics.length > 0) logger.warn(`\n${formatDiagnostics(diagnostics)}${summary}`);
    else logger.info(summary);
  };
}
