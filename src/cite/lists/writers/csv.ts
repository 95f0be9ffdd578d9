import { bylineOf, isInGroup, type Work, yearOf } from '../../../catalog/model.ts';
import { toLinear } from '../../../formats/csl/scripts.ts';
import { doiUrl } from '../../../formats/fields/identifiers.ts';
import { displayName } from '../../../formats/fields/name-forms.ts';
import { typeLabel } from '../../../formats/fields/types.ts';
import { signersOf } from '../../../formats/record.ts';
import { unique } from '../../../support/collections.ts';
import type { ListedReference, ReferenceList } from '../reference-list.ts';
import { type Cell, toSpreadsheet } from '../spreadsheet.ts';

type Columns = Record<string, (row: ListedReference & { heading?: string }) => Cell>;

/** With a hyphen, a spreadsheet reads "3-9" as a date. */
const asRange = (text?: string): Cell => text?.replace(/(?<=\d)-(?=\d)/g, '–');

function namesOf(work: Work): string {
  const isCutShort = signersOf(work.facts)?.truncated;
  return [...bylineOf(work).map(({ name }) => displayName(name)), ...(isCutShort ? ['et al.'] : [])].join('; ');
}

const COLUMNS: Columns = {
  Year: ({ work }) => yearOf(work),
  Type: ({ work }) => typeLabel(work.facts.type),
  Authors: ({ work }) => namesOf(work),
  Title: ({ work }) => toLinear(work.facts.title ?? []),
  Venue: ({ work }) => work.venue?.title ?? work.facts.publisher,
  Volume: ({ work }) => asRange(work.facts.volume),
  Issue: ({ work }) => asRange(work.facts.issue),
  Pages: ({ work }) => asRange(work.facts.pages),
  DOI: ({ work }) => work.facts.doi && doiUrl(work.facts.doi),
  Members: ({ work }) =>
    unique(bylineOf(work).map(({ person }) => (isInGroup(person) ? person.title : undefined))).join('; '),
  Topics: ({ work }) => work.topics.map(({ title }) => title).join('; '),
  Reference: ({ reference }) => toLinear(reference),
};

export function toCsv({ groups }: ReferenceList): string {
  const rows = groups.flatMap(({ heading, entries }) => entries.map((entry) => ({ ...entry, heading })));
  const columns: Columns = {
    ...(rows[0]?.number ? { Number: ({ number }) => number } : {}),
    ...(rows[0]?.heading ? { Group: ({ heading }) => heading } : {}),
    ...COLUMNS,
  };
  return toSpreadsheet(rows, columns);
}
