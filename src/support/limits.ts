import { numeral } from './phrases.ts';

/** Input past these is refused. docs/limits.md lists them. */
export const LIMITS = {
  fileBytes: 50_000_000,
  nesting: 100,
  authors: 10_000,
  /** Characters in one field, once `@string`s and macros are expanded. */
  fieldLength: 1_000_000,
  /** Characters in a title, a venue or one name. */
  titleLength: 5_000,
  /** Macro expansions in one field. */
  expansions: 1_000,
} as const;

/** Input that cannot be used. Its message is for the maintainer, and it costs one record or one file. */
export class InputError extends Error {}

export function assertNesting(depth: number): void {
  if (depth > LIMITS.nesting) throw new InputError(`it is nested more than ${LIMITS.nesting} deep, which is the limit`);
}

export function assertWithin(count: number, limit: number, what: string): void {
  if (count > limit) throw new InputError(`it has more than ${numeral(limit)} ${what}, which is the limit`);
}
