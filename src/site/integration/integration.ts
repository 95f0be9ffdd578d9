import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { formatAccounts, formatDiagnostics } from '../../project/report.ts';
import { loadSite, type SiteProject } from '../../project/site.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { sourcePath } from '../../support/package-files.ts';
import { astroAddress } from '../addresses.ts';
import { linkSite } from '../collections/site.ts';
import type { LoadHook } from '../loader.ts';
import { startJobs } from '../workers/head-start.ts';
import { keepResultsOf } from '../workers/results.ts';
import { contentConfigPlugin } from './content-config.ts';
import { Content } from './content.ts';
import { routesOf } from './routes.ts';
import { vitePlugin } from './vite-plugin.ts';
import { type Report, restarter, watchContent } from './watch.ts';

/** All but `prefix` are for the `offprint` command, whose Astro root is a scratch folder. */
export interface IntegrationOptions {
  prefix?: string;
  /** The folder that holds content/. */
  root?: string;
  /** That folder, if it has been read already. */
  project?: SiteProject;
  report?: Report;
}

export function createIntegration(options: IntegrationOptions): AstroIntegration {
  const prefix = `/${options.prefix ?? ''}/`.replace(/\/+/g, '/');
  // Each hook needs what the first one learnt.
  let content: Content;
  let report: Report;
  let restart: (() => void) | undefined;
  let saveResults: (() => Promise<void>) | undefined;

  return {
    name: 'offprint',
    hooks: {
      'astro:config:setup': async (setup) => {
        const { config, command, isRestart, updateConfig, injectRoute, injectScript, logger } = setup;
        if (config.build.format !== 'directory')
          throw new Refusal('Offprint needs build.format to be "directory", as it is by default.');
        const project =
          (!isRestart && options.project) || (await loadOrExplain(options.root ?? fileURLToPath(config.root)));
        const isBuild = command === 'build';
        content = new Content(project, prefix, isBuild ? (entries) => startJobs(linkSite(entries)) : undefined);
        if (isBuild) saveResults = keepResultsOf(project.root);
        report = options.report ?? reportTo(logger);
        report(project.diagnostics, formatAccounts(project.catalog.accounts));

        updateConfig({
          ...addressFromSettings(config, project, command === 'dev'),
          integrations: config.integrations.some(({ name }) => name === '@astrojs/mdx') ? [] : [mdx()],
          // Otherwise a page of the site's own could silently replace one of these.
          prerenderConflictBehavior: 'error',
          vite: { plugins: [vitePlugin(content), contentConfigPlugin(config, logger)] },
        });
        for (const route of routesOf(prefix)) injectRoute(route);
        if (command !== 'dev') return;
        restart = restarter(setup);
        injectScript('page', `import ${JSON.stringify(sourcePath('site/browser/stay-current.ts'))};`);
      },

      'offprint:load': ((name, context) => content.load(name, context)) satisfies LoadHook,

      'astro:build:done': () => saveResults?.(),

      'astro:server:setup': ({ server, refreshContent }) => {
        if (restart && refreshContent) watchContent({ server, content, refreshContent, restart, report });
      },
    },
  };
}

/** Astro shows only an error's message, so the mistakes go in it. */
async function loadOrExplain(root: string): Promise<SiteProject> {
  try {
    return await loadSite(root);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(formatDiagnostics(error.diagnostics, { all: true }) + error.message);
  }
}

/** An address in Astro's own configuration wins over the one in site.yaml. */
function addressFromSettings(
  { site, base }: AstroConfig,
  { settings }: SiteProject,
  isDev: boolean,
): { site?: string; base?: string } {
  return site ? {} : { ...astroAddress(settings.url, { isDev }), ...(base !== '/' && { base }) };
}

function reportTo(logger: AstroIntegrationLogger): Report {
  return (diagnostics, summary) => {
    if (diagnostics.length > 0) logger.warn(`\n${formatDiagnostics(diagnostics)}${summary}`);
    else logger.info(summary);
  };
}
