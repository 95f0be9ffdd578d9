import { dirname, join } from 'node:path';
import { build } from 'astro';
import type { SiteProject } from '../../project/site.ts';
import { astroAddress, folderHref } from '../addresses.ts';
import { explainFailure } from './failure.ts';
import { hiddenLines } from './hidden-lines.ts';
import { warningsAbout, weigh } from './host-limits.ts';
import { filesUnder, writeManifest } from './manifest.ts';
import type { Output } from './output.ts';
import { type Progress, prerenderer } from './prerenderer.ts';
import { Staging } from './staging.ts';
import { astroConfig, enterWorkspace } from './workspace.ts';

export interface BuildOptions {
  output: Output;
  url?: string;
  progress: Progress;
}

/** Builds beside the output folder and then swaps the two, so that a failed build leaves the last one whole. */
export async function buildSite(
  project: SiteProject,
  { output, url, progress }: BuildOptions,
): Promise<{ pages: number; reused: number; warnings: string[] }> {
  const { previous } = output;
  const notes = {
    base: folderHref(astroAddress(url ?? project.settings.url, { isDev: false }).base),
    hiddenLines: hiddenLines(project.catalog, previous?.hiddenLines),
  };
  const workspace = enterWorkspace(dirname(output.location));
  const staging = new Staging(join(workspace, 'site'), previous && { folder: output.location, manifest: previous });
  const isThemed = Object.keys(project.theme.replacements).length > 0;
  const counts = { pages: 0, reused: 0 };

  progress('Loading collections');
  const config = astroConfig(workspace, { root: project.root, project, report: () => undefined });
  await build({
    ...config,
    ...astroAddress(url, { isDev: false }),
    integrations: [config.integrations, prerenderer({ staging, isThemed, progress, counts })].flat(),
    outDir: staging.folder,
    logLevel: 'silent',
  }).catch((error: unknown) => {
    throw explainFailure(error, project.root);
  });

  progress('Replacing the last build');
  const paths = filesUnder(staging.folder);
  const warnings = warningsAbout(weigh(staging.folder, paths), project.settings.authorPages);
  writeManifest(staging.folder, paths, notes, staging.fingerprints);
  await output.replace(staging.folder, join(workspace, 'previous'));
  return { ...counts, warnings };
}
