import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { loadProject, type Project } from '../../project/project.ts';
import { formatAccounts, formatDiagnostics } from '../../project/report.ts';
import { type Diagnostic, Refusal } from '../../support/diagnostic.ts';
import { Addresses } from '../model/addresses.ts';
import { openSession } from '../session.ts';
import { type Site, siteOf } from '../site.ts';
import { LiveSession } from './live-session.ts';
import { sourcePath } from './package-files.ts';
import { type BuildHooks, BuildSession } from './build-session.ts';
import { readTheme } from './theme.ts';
import { vitePlugin } from './vite-plugin.ts';

export type Report = (diagnostics: Diagnostic[], summary: string) => void;

/** All but `prefix` are for the `offprint` command, whose Astro root is a scratch folder. */
export interface IntegrationOptions {
  prefix?: string;
  /** The folder that holds content/. */
  root?: string;
  /** That folder, if it has been read already. */
  project?: Project;
  report?: Report;
  build?: BuildHooks;
}

export function createIntegration(options: IntegrationOptions): AstroIntegration {
  const prefix = `/${options.prefix ?? ''}/`.replace(/\/+/g, '/');
  const ownsRoot = prefix === '/';
  let project: Project;
  let session: BuildSession | LiveSession;
  let command: string;

  return {
    name: 'offprint',
    hooks: {
      'astro:config:setup': ({ config, updateConfig, injectRoute, ...setup }) => {
        if (config.build.format !== 'directory')
          throw new Refusal('Offprint needs Astro\'s default build.format, "directory".');
        command = setup.command;
        project = options.project ?? loadOrExplain(options.root ?? fileURLToPath(config.root));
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
      },

      'astro:config:done': async ({ config, logger }) => {
        const report = options.report ?? reportTo(logger);
        const addresses = new Addresses(config.site && new URL(config.site).origin, config.base, prefix);
        const open = async (loaded: Project): Promise<Site> => {
          const site = await siteOf(loaded, addresses, ownsRoot);
          report(
            [...loaded.catalog.diagnostics, ...readTheme(loaded.root).diagnostics],
            formatAccounts(loaded.catalog.accounts),
          );
          return site;
        };
        const site = await open(project);
        session = command === 'build' ? new BuildSession(site, options.build) : new LiveSession(site, open, report);
        openSession(session);
      },

      'astro:server:setup': ({ server, refreshContent }) => {
        if (command === 'dev' && session instanceof LiveSession) session.serve(server, refreshContent);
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
