import { differenceBy } from 'es-toolkit/array';
import { type Catalog, creditsOf, type Person } from '../../catalog/model.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import { groupBy } from '../../support/collections.ts';
import { type Diagnostic, placeText } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import type { Findings } from './findings.ts';

/** What some fixes have made worse, if anything. */
export function harmBetween(before: Findings, after: Findings): string | undefined {
  const errorsOf = ({ diagnostics }: Findings): Diagnostic[] =>
    diagnostics.filter(({ severity }) => severity === 'error');
  const [error] = differenceBy(errorsOf(after), errorsOf(before), ({ message }) => message);
  if (error) return `It would cause an error in ${error.file}: ${error.message}`;
  if (!before.catalog || !after.catalog) return undefined;
  if (after.catalog.accounts.hidden !== before.catalog.accounts.hidden) return 'It would change what is hidden.';
  const [split] = splitPeople(before.catalog, after.catalog);
  return split && `It would spread the papers of ${quote(split.title)} over several pages.`;
}

/** The people of `before` whose names lead to several pages in `after`. */
export function splitPeople(before: Catalog, after: Catalog): Person[] {
  const now = peopleByMention(after);
  const mentions = groupBy(peopleByMention(before), ([mention, person]) => (now.has(mention) ? person : undefined));
  return [...mentions]
    .filter(([, own]) => new Set(own.map(([mention]) => now.get(mention))).size > 1)
    .map(([person]) => person);
}

/** Whom each name on each record leads to. */
function peopleByMention({ works }: Catalog): Map<string, Person> {
  return new Map(
    works.flatMap((work) =>
      work.records.flatMap(({ source }) =>
        creditsOf(work).map(({ name, person }, at) => [`${placeText(source)} ${at} ${displayName(name)}`, person]),
      ),
    ),
  );
}
