import { difference } from 'es-toolkit/array';
import { printable } from '../../project/report.ts';
import { caseName, namedBy } from '../../project/to-do/cases.ts';
import { canBeDismissed, DISMISSED_FILE } from '../../project/to-do/dismissed.ts';
import { examine, type Findings } from '../../project/to-do/findings.ts';
import { fixNamed, isFixable } from '../../project/to-do/fixing.ts';
import { writeFix } from '../../project/to-do/write-fix.ts';
import { unique } from '../../support/collections.ts';
import { type Diagnostic, headingOf, isCode, Refusal } from '../../support/diagnostic.ts';
import { plural } from '../../support/phrases.ts';

type Say = (line: string) => void;

const MOST_LISTED = 20;
/** A comment after a value. */
const ASKS_FOR_A_CHOICE = /["\]\w] # [^\n]*$/m;

/** `check --dismiss`. A kind can be dismissed before it has any case. */
export async function dismiss(root: string, findings: Findings, names: string[], say: Say): Promise<Findings> {
  const lines = difference(unique(names), findings.dismissals).map((name) => {
    const [example] = casesOf(findings, name);
    const { code, message } = isCode(name) ? { code: name, message: headingOf(name) } : (example as Diagnostic);
    if (!canBeDismissed(code))
      throw new Refusal(`Cannot dismiss ${name}: errors, and warnings about hiding, have to be corrected.`);
    return `- ${name} # ${printable(message)}`;
  });
  if (lines.length > 0) writeFix(root, { file: DISMISSED_FILE, lines: lines.join('\n') });
  say(`Dismissed in ${DISMISSED_FILE}: ${names.join(', ')}`);
  return examine(root);
}

/** `check --fix`. */
export async function fix(root: string, before: Findings, names: string[], say: Say): Promise<Findings> {
  for (const name of names) {
    const cases = casesOf(before, name);
    if (cases[0] && !cases.some(isFixable))
      throw new Refusal(`There is no fix to write for ${name}. ${cases[0].remedy}`);
  }
  const { written, refused, findings } = await fixNamed(root, before, names);
  for (const { fix, message } of written.slice(0, MOST_LISTED)) say(printable(`Wrote ${fix.file}: ${message}`));
  if (written.length > MOST_LISTED) say(`… and ${written.length - MOST_LISTED} more.`);
  for (const [each, reason] of refused) say(printable(`Did not fix ${caseName(each)}: ${each.message} ${reason}`));

  const left = findings.diagnostics.filter(namedBy(names)).length;
  const choices = written.some(({ fix }) => ASKS_FOR_A_CHOICE.test(fix.lines));
  say(
    `${plural(written.length, 'fix', 'fixes')} written${left > 0 ? `, ${plural(left, 'case')} left` : ''}.` +
      (choices ? ' Read the lines that end in a comment: each made a choice for you.' : ''),
  );
  if (refused.size > 0) process.exitCode = 1;
  return findings;
}

/** The open cases that a name means. A slip in any name stops the command before it writes. */
export function casesOf({ catalog, diagnostics }: Findings, name: string): Diagnostic[] {
  if (!catalog) throw new Refusal('Nothing was written, because these come first.', diagnostics);
  const cases = diagnostics.filter(namedBy([name]));
  if (cases.length === 0 && !isCode(name))
    throw new Refusal(`No open case is called ${name}. "offprint check --all" lists them.`);
  return cases;
}
