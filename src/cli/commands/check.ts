import { isInGroup } from '../../catalog/model.ts';
import { countOf, formatAccounts, formatDiagnostics } from '../../project/report.ts';
import { caseName, namedBy } from '../../project/to-do/cases.ts';
import { examine, type Findings } from '../../project/to-do/findings.ts';
import { formatToDo } from '../../project/to-do/list.ts';
import { numeral, plural } from '../../support/phrases.ts';
import { casesOf, dismiss, fix } from '../check/settle.ts';
import { githubAnnotations } from '../github.ts';
import { hasColour } from '../output.ts';

interface Options {
  json?: boolean;
  strict?: boolean;
  all?: boolean;
  only?: string[];
  fix?: string[];
  dismiss?: string[];
}

export default async function check(root: string, options: Options): Promise<void> {
  // JSON has standard output to itself.
  const say = options.json ? console.error : console.log;
  let findings = await examine(root);
  if (findings.catalog) for (const name of options.only ?? []) casesOf(findings, name);
  if (options.dismiss) findings = await dismiss(root, findings, options.dismiss, say);
  if (options.fix) findings = await fix(root, findings, options.fix, say);

  const { diagnostics, catalog, dismissed } = findings;
  const [errors, warnings] = [countOf(diagnostics, 'error'), countOf(diagnostics, 'warning')];
  // A site that could not be read has only the reasons for that to show.
  const shown = options.only && catalog ? diagnostics.filter(namedBy(options.only)) : diagnostics;
  if (options.json) {
    const summary = { ...catalog?.accounts, errors, warnings, dismissed };
    const named = shown.map((each) => ({ ...each, name: caseName(each) }));
    console.log(JSON.stringify({ summary, diagnostics: named }, null, 2));
  } else {
    if (process.env.GITHUB_ACTIONS === 'true') process.stdout.write(githubAnnotations(shown, root));
    const counts = [plural(errors, 'error'), plural(warnings, 'warning')];
    if (dismissed > 0) counts.push(`${numeral(dismissed)} dismissed`);
    const summary = [...(catalog ? [formatAccounts(catalog.accounts)] : []), `${counts.join(', ')}.`];
    console.log(formatReport({ ...findings, diagnostics: shown }, summary, options));
  }
  if (errors > 0 || (options.strict && warnings > 0)) process.exitCode = 1;
}

function formatReport({ diagnostics, catalog }: Findings, summary: string[], options: Options): string {
  const colour = hasColour(process.stdout);
  if (options.all || options.only)
    return formatDiagnostics(diagnostics, { all: true, fixes: true, colour }) + summary.join(' ');
  if (options.fix || options.dismiss) return summary.join(' ');
  const members = (catalog?.people ?? []).filter(isInGroup).map(({ title }) => title);
  return formatToDo(diagnostics, { members, summary, colour });
}
