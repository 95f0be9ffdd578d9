import type { Diagnostic, Fix } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';
import { namedBy, subjectsOf } from './cases.ts';
import { examine, type Findings } from './findings.ts';
import { harmBetween } from './harm.ts';
import { addsItems, writeFix } from './write-fix.ts';

export type Fixable = Diagnostic & { fix: Fix };

export interface Fixing {
  written: Fixable[];
  /** The fixes that were not kept, each with the reason. */
  refused: Map<Fixable, string>;
  /** The site as it now is. */
  findings: Findings;
}

/**
 * Writes the fixes of the named kinds and cases. Each is made for the site as it stands, so they go in rounds of those
 * that have nothing in common, and the site is read again after each. A round that does harm is undone and halved.
 */
export async function fixNamed(root: string, findings: Findings, names: string[]): Promise<Fixing> {
  const fixing: Fixing = { written: [], refused: new Map(), findings };
  const isNamed = namedBy(names);
  const settled = new Set<string>();
  for (let most = Infinity; ;) {
    const open = fixing.findings.diagnostics
      .filter(isFixable)
      .filter((each) => isNamed(each) && !settled.has(idOf(each)));
    const round = independent(open).slice(0, most);
    if (round.length === 0) return fixing;

    const outcome = await attempt(root, fixing.findings, round);
    if (typeof outcome === 'string' && round.length > 1) {
      most = Math.ceil(round.length / 2);
      continue;
    }
    for (const each of round) {
      settled.add(idOf(each));
      if (typeof outcome === 'string') fixing.refused.set(each, outcome);
      else fixing.written.push(each);
    }
    if (typeof outcome !== 'string') fixing.findings = outcome;
    most *= 2;
  }
}

export function isFixable(diagnostic: Diagnostic): diagnostic is Fixable {
  return diagnostic.fix !== undefined;
}

function idOf({ fix }: Fixable): string {
  return `${fix.file}\n${fix.lines}`;
}

/** Those that share no paper, person, venue or front matter with an earlier one. A list takes any number of items. */
function independent(cases: Fixable[]): Fixable[] {
  const touched = new Set<string>();
  return cases.filter((candidate) => {
    const own = [addsItems(candidate.fix) ? idOf(candidate) : candidate.fix.file, ...subjectsOf(candidate.message)];
    if (own.some((each) => touched.has(each))) return false;
    for (const each of own) touched.add(each);
    return true;
  });
}

/** The site with these fixes, or why it has been left without them. */
async function attempt(root: string, before: Findings, round: Fixable[]): Promise<Findings | string> {
  const undoings: (() => void)[] = [];
  let harm: string | undefined;
  try {
    for (const { fix } of round) undoings.push(writeFix(root, fix));
    const after = await examine(root);
    harm = harmBetween(before, after);
    if (!harm) return after;
  } catch (error) {
    harm = messageOf(error);
  }
  for (const undo of undoings.reverse()) undo();
  return harm;
}
