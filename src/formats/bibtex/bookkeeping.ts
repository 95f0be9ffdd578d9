import { anyOf } from '../../support/patterns.ts';

// Reference managers and databases keep their own records of a paper in its note, one on each line.

const BOOKKEEPING = anyOf(
  // Zotero's "Extra", with the count of citations that a plug-in puts there.
  /^\d{5}$|^(?:tex\.\w+|\\?_eprint|event-place|google-books-id|(?:conference|container) name|ADS bibcode|zscc): /,
  /^(?:citation key|library catalog): |^(?:pages|number|issue|volume|is[sb]n|pmc?id): \S*\d\S*$/,
  /^(?:publisher|place|section): (?!\d|.*\b(?:award|prize|invited|accepted)\b)/,
  // Scopus
  /^cited by:? \d+(?:; (?:all open access|conference (?:name|of)).*)?$/,
);

export const withoutBookkeeping = (note: string): string =>
  note
    .split('\n')
    .filter((line) => !BOOKKEEPING.test(line.trim()))
    .join('\n');

export const pmidIn = (note = ''): string | undefined => /^\s*PMID: (\d+)\s*$/m.exec(note)?.[1];
