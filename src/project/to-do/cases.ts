import type { Diagnostic } from '../../support/diagnostic.ts';
import { digest } from '../../support/digest.ts';
import { fold } from '../../text/fold.ts';

export const CASE_NAME = /^[\da-f]{8}$/;

/**
 * What the maintainer calls one diagnostic. An error has no name, since it can only be corrected.
 *
 * An entry's place is no part of it, because lines move and another file may come to hold a paper's best record.
 */
export function caseName({ severity, code, file, line, message }: Diagnostic): string | undefined {
  if (severity === 'error') return undefined;
  return digest([code, line === undefined ? file : '', ...subjectsOf(message)].join('\n'), 8);
}

/** The titles, names and values that a message quotes. The rest, such as a count or a list of candidates, may change. */
export function subjectsOf(message: string): string[] {
  const quoted = message.match(/"[^"]*"/g) ?? message.split('. ', 1);
  return quoted.map(fold).sort();
}

/** Tells whether a diagnostic is of one of these kinds, or is one of these cases. */
export function namedBy(names: string[]): (diagnostic: Diagnostic) => boolean {
  const wanted = new Set<string | undefined>(names);
  return (diagnostic) => wanted.has(diagnostic.code) || wanted.has(caseName(diagnostic));
}
