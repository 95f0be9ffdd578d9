import { mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import { digest } from '../../support/digest.ts';
import { atExit } from '../../support/exit.ts';
import { sourcePath } from '../../support/package-files.ts';
import { createIntegration, type IntegrationOptions } from '../integration/integration.ts';
import { componentsOutsideRoot } from './outside-root.ts';

/** The node_modules folder that holds Astro. */
const PACKAGES = dirname(dirname(createRequire(import.meta.url).resolve('astro/package.json')));
export const ASSETS = 'assets';
const WORKSPACE = `.offprint-${digest(hostname(), 6)}-`;

/**
 * Makes a scratch folder to be Astro's root, and enters it, since Astro writes beside the current folder. The site's
 * own folder cannot be the root: it need have no node_modules above it. The folder is removed when the process ends.
 */
export function enterWorkspace(parent: string): string {
  removeAbandoned(parent);
  const origin = process.cwd();
  const folder = mkdtempSync(join(parent, `${WORKSPACE}${process.pid}-`));
  symlinkSync(PACKAGES, join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  process.chdir(folder);
  atExit(() => {
    process.chdir(origin);
    rmSync(folder, { recursive: true, force: true });
  });
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  return realpathSync(folder);
}

/** A process that is killed leaves its folder behind. */
function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((each) => each.startsWith(WORKSPACE))) {
    try {
      process.kill(parseInt(name.slice(WORKSPACE.length)), 0);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ESRCH')
        rmSync(join(parent, name), { recursive: true, force: true });
    }
  }
}

export function astroConfig(workspace: string, options: IntegrationOptions & { root: string }): AstroInlineConfig {
  return {
    configFile: false,
    root: workspace,
    srcDir: sourcePath(),
    publicDir: join(options.root, 'public'),
    cacheDir: join(workspace, 'cache'),
    logLevel: 'error',
    devToolbar: { enabled: false },
    // GitHub Pages can drop a folder whose name starts with "_", and a file that pages share is fetched only once.
    build: { assets: ASSETS, inlineStylesheets: 'never', concurrency: 64 },
    markdown: {
      shikiConfig: {
        themes: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
        defaultColor: 'light-dark()',
        wrap: true,
      },
    },
    integrations: [createIntegration(options)],
    vite: {
      plugins: [componentsOutsideRoot()],
      cacheDir: join(workspace, 'vite'),
      // A script's hash holds its path from `cwd`, which must not depend on where the site is built.
      build: { assetsInlineLimit: 0, rolldownOptions: { cwd: sourcePath() } },
      server: { fs: { allow: [workspace, sourcePath(), PACKAGES, join(options.root, 'content')] } },
    },
  };
}
