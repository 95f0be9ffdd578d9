import type { Person, Topic } from '../../catalog/model.ts';
import { named } from '../../catalog/query.ts';
import { unique } from '../../support/collections.ts';

/** Whom or what one key of the query names. */
export function allNamed<Item extends Person | Topic>(
  what: string,
  names: string | string[] = [],
  items: Item[],
): Item[] {
  return unique(
    [names]
      .flat()
      .filter(Boolean)
      .map((name) => named(what, name, items)),
  );
}
