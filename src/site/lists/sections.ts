import { arrange, type Group, type Look, type Numbered } from '../../cite/lists/groups.ts';
import { groupBy } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';
import type { Paper, Site } from '../collections/site.ts';
import { rowOf } from '../parts/row.ts';
import type { Row, Section } from '../props.ts';
import { referenceInput } from '../workers/inputs.ts';

/** A paper at its place in a list. A list is cut into pages after it is arranged, so numbers and groups run on. */
export type Placed = Numbered<Paper> & { group: Group<unknown> };

export function placesOf(papers: Paper[], look: Look, site: Site): Placed[] {
  return arrange(papers, look, site).flatMap((group) => group.entries.map((entry) => ({ ...entry, group })));
}

export function sectionsOf(places: Placed[], { show }: Look, site: Site): Section[] {
  const listed = ({ work, number }: Placed): Row => ({
    ...rowOf(work, site),
    number,
    reference: show === 'references' ? digest(JSON.stringify(referenceInput(work, site))) : undefined,
  });
  return Array.from(
    groupBy(places, ({ group }) => group),
    ([{ id, heading = '' }, own]) => ({ label: heading, id, rows: own.map(listed) }),
  );
}
