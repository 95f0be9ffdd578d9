import { join, relative, resolve } from 'node:path';
import { assertHasContent } from '../../project/project.ts';
import { countOf, formatAccounts } from '../../project/report.ts';
import { loadSite } from '../../project/site.ts';
import { buildSite } from '../../site/standalone/build.ts';
import { Output } from '../../site/standalone/output.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { numeral, plural } from '../../support/phrases.ts';
import { printDiagnostics } from '../output.ts';
import { progressMeter } from '../progress.ts';

interface Options {
  out?: string;
  url?: string;
  strict?: boolean;
  all?: boolean;
}

export default async function build(root: string, { out, url, strict, all = false }: Options): Promise<void> {
  assertHasContent(root);
  const location = resolve(out ?? join(root, 'dist'));
  const shownAs = relative('', location).startsWith('..') ? location : relative('', location);
  const output = await Output.open(location, root);
  const meter = progressMeter(process.stderr);

  meter.update('Reading sources');
  const project = await loadSite(root).finally(meter.clear);
  const errors = countOf(project.diagnostics, 'error');
  if (strict && errors > 0)
    throw new Refusal(`Stopped by ${plural(errors, 'error')}, because of --strict.`, project.diagnostics);
  printDiagnostics(project.diagnostics, { all });
  console.log(formatAccounts(project.catalog.accounts));

  const { pages, reused, warnings } = await buildSite(project, { output, url, progress: meter.update }).finally(
    meter.clear,
  );
  const unchanged = reused > 0 ? `, ${numeral(reused)} of them unchanged` : '';
  console.log(
    `Built ${plural(pages, 'page')} into ${shownAs} in ${(performance.now() / 1000).toFixed(1)} s${unchanged}.`,
  );
  for (const warning of warnings) console.error(`warning: ${warning}`);
  if (!url && !project.settings.url)
    console.log('Before you publish, set "url" in content/site.yaml or pass --url: the sitemap and feeds need it.');
}
