import { basename, dirname, join } from 'node:path';
import { build } from 'astro';
import type { Project } from '../../project/project.ts';
import type { Progress } from '../integration/build-session.ts';
import type { Report } from '../integration/watch.ts';
import { currentSession } from '../session.ts';
import { explainFailure } from './failure.ts';
import { readManifest, writeManifest } from './manifest.ts';
import { assertReplaceable, discardInBackground, realLocation, replaceOutput } from './output.ts';
import { LastBuild } from './reuse.ts';
import { astroConfig, enterWorkspace } from './workspace.ts';

const MANY_FILES = 20_000;

export interface BuildOptions {
  out: string;
  url?: string;
  report: Report;
  progress: Progress;
}

/** Builds beside the output folder and then swaps the two, so that a failed build leaves the last one whole. */
export async function buildSite(
  project: Project,
  { out, url, report, progress }: BuildOptions,
): Promise<{ pages: number }> {
  const output = realLocation(out);
  const previous = readManifest(output);
  assertReplaceable(output, project.root, previous);

  const workspace = enterWorkspace(join(dirname(output), `.offprint-${basename(output)}`));
  const staged = join(workspace, 'site');
  const reuse = new LastBuild(output, staged, previous);
  const config = astroConfig(workspace, url, {
    root: project.root,
    project,
    report,
    shortcuts: { output: staged, progress, reuse },
  });
  await build({ ...config, outDir: staged, logLevel: 'silent' }).catch((error: unknown) => {
    throw explainFailure(error, project.root);
  });

  progress('Replacing the last build');
  const { frame, pages } = currentSession().site;
  writeManifest(staged, frame.home, reuse.digests);
  const discarded = join(workspace, 'previous');
  replaceOutput(output, staged, discarded);
  if (Object.keys(previous?.files ?? {}).length > MANY_FILES) discardInBackground(discarded, output);
  return { pages: pages.size };
}
