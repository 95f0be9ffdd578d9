import { join, relative, resolve } from 'node:path';
import { loadProject } from '../../project/project.ts';
import { countOf } from '../../project/report.ts';
import { buildSite } from '../../site/standalone/build.ts';
import { type Diagnostic, Refusal } from '../../support/diagnostic.ts';
import { plural } from '../../support/phrases.ts';
import { printDiagnostics } from '../output.ts';
import { progressMeter } from '../progress.ts';

interface Options {
  out?: string;
  url?: string;
  strict?: boolean;
  all?: boolean;
}

export default async function build(root: string, { out, url, strict, all }: Options): Promise<void> {
  const output = resolve(out ?? join(root, 'dist'));
  const shownAs = relative('', output).startsWith('..') ? output : relative('', output);
  const meter = progressMeter(process.stderr);
  const report = (diagnostics: Diagnostic[], summary: string): void => {
    meter.clear();
    printDiagnostics(diagnostics, { all });
    console.log(summary);
  };

  meter.update('Reading sources');
  try {
    const project = loadProject(root);
    const errors = countOf(project.catalog.diagnostics, 'error');
    if (strict && errors > 0)
      throw new Refusal(`Stopped by ${plural(errors, 'error')}, because of --strict.`, project.catalog.diagnostics);
    const { pages } = await buildSite(project, { out: output, url, report, progress: meter.update });
    meter.clear();
    console.log(`Built ${plural(pages, 'page')} into ${shownAs} in ${(performance.now() / 1000).toFixed(1)} s.`);
    if (!url && !project.settings.url)
      console.log('Before you publish, set "url" in content/site.yaml or pass --url: the sitemap and feeds need it.');
  } finally {
    meter.clear();
  }
}
