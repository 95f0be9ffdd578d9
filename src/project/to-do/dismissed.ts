import { z } from 'zod';
import { type Code, CODES, type Diagnostic, isCode, severityOf } from '../../support/diagnostic.ts';
import { nearest } from '../../support/nearest.ts';
import { quote } from '../../support/phrases.ts';
import { CASE_NAME, namedBy } from './cases.ts';

export const DISMISSED_FILE = 'content/dismissed.yaml';

/** The warnings that stand between a hidden paper and its publication. */
const ABOUT_HIDING: Code[] = ['fragile-reference'];

export function canBeDismissed(code: Code): boolean {
  return severityOf(code) !== 'error' && !ABOUT_HIDING.includes(code);
}

/** A case that is no longer found may stay in the file. */
const name = z.string('must have one kind or case on each line').superRefine((typed, context) => {
  if (isCode(typed) ? canBeDismissed(typed) : CASE_NAME.test(typed)) return;
  const guess = nearest(typed, CODES);
  const problem = isCode(typed)
    ? 'but errors, and warnings about hiding, cannot be dismissed'
    : `which is no kind and no case${guess ? `. The nearest is "${guess}"` : ''}`;
  context.addIssue(`lists ${quote(typed)}, ${problem}`);
});

export const dismissedSchema = z.array(name, { error: 'must be a list, with each kind or case after "- "' });

export function withoutDismissed(diagnostics: Diagnostic[], dismissed: string[]): Diagnostic[] {
  const isNamed = namedBy(dismissed);
  return diagnostics.filter((each) => !(canBeDismissed(each.code) && isNamed(each)));
}
