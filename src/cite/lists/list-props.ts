import type { Query } from '../../catalog/declarations.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import { GROUPINGS, type Look, NUMBERINGS, SHOWINGS } from './groups.ts';

export type ListProps = Query & Look;

const CHOICES = { groupBy: GROUPINGS, numbering: NUMBERINGS, show: SHOWINGS };
export const LOOK_KEYS = Object.keys(CHOICES) as (keyof Look)[];

/** Parts the props of `<Publications>` into which papers it lists, and how. */
export function splitProps({ groupBy, numbering, show, ...query }: ListProps): { query: Query; look: Look } {
  const look = { groupBy, numbering, show };
  for (const key of LOOK_KEYS) {
    const [value, choices] = [look[key], CHOICES[key] as readonly string[]];
    if (value !== undefined && !choices.includes(value))
      throw new Refusal(`Cannot read ${quote(String(value))} for "${key}". Write ${choices.join(' or ')}.`);
  }
  return { query, look };
}
