import { difference } from 'es-toolkit/array';
import { anyOf } from '../../support/patterns.ts';

// Reference managers and databases keep their own records of a paper in its note, one on each line.

const BOOKKEEPING = anyOf(
  // Zotero's "Extra", with the count of citations that a plug-in puts there.
  /^\d{5}$|^(?:tex\.\w+|\\?_eprint|event-place|google-books-id|(?:conference|container) name|ADS bibcode|zscc): /,
  /^(?:citation key|library catalog): |^(?:pages|number|issue|volume|is[sb]n|pmc?id): \S*\d\S*$/,
  /^(?:publisher|place|section): (?!\d|.*\b(?:award|prize|invited|accepted|retracted|withdrawn|in press|to appear)\b)/,
  // Scopus
  /^cited by:? \d+(?:; (?:all open access|conference (?:name|of)).*)?$/,
);

/** One that is indented, with no other beside it, carries on a line that an editor has wrapped. */
function recordsIn(note: string): string[] {
  const isRecord = (line = ''): boolean => BOOKKEEPING.test(line.trim());
  const lines = note.trim().split('\n');
  return lines.filter(
    (line, at) => isRecord(line) && (!/^\s/.test(line) || [lines[at - 1], lines[at + 1]].some(isRecord)),
  );
}

export const withoutBookkeeping = (note: string): string =>
  difference(note.trim().split('\n'), recordsIn(note)).join('\n');

export const pmidIn = (note = ''): string | undefined => /^\s*PMID: (\d+)\s*$/m.exec(recordsIn(note).join('\n'))?.[1];
