import { memoize } from 'es-toolkit/function';
import { forType } from '../fields/field.ts';
import { FIELD_LIST } from '../fields/table.ts';
import type { TaggedRecord } from '../syntax/tagged.ts';
import { cslTypeOf, translate } from './types.ts';

/** A tag that real files use otherwise than citation-js reads it. */
export interface Exception {
  tag: string;
  /** Its CSL variable. With none, the tag is not read. */
  variable?: string;
  /** The RIS types that this holds for, or those that it does not. */
  only?: string[];
  except?: string[];
  /** It holds only in a record that has none of these tags. */
  without?: string[];
}

const BOOKS = ['BOOK', 'EBOOK', 'EDBOOK'];

// prettier-ignore
export const EXCEPTIONS: Exception[] = [
  // Private remarks.
  { tag: 'N1' }, { tag: 'RN' }, { tag: 'RP' },
  // A translated or a reviewed author would join the authors.
  { tag: 'TA' }, { tag: 'C4' },
  // Databases put "Article" or a DOI into the first, and their own name for the type into the second.
  { tag: 'M3', except: ['THES', 'RPRT'] },
  { tag: 'M1', only: ['CONF', 'GEN', 'THES', 'RPRT', 'UNPB', 'MANSCPT'] },
  // The length of a book.
  { tag: 'SP', only: ['BOOK'], without: ['EP'] },
  { tag: 'AU', variable: 'author', only: ['NEWS', 'MPCT', 'MUSIC'] },
  // With no series, these are not the series' editors.
  { tag: 'A2', variable: 'editor', only: ['BOOK', 'EDBOOK', 'RPRT'], without: ['A3', 'T2'] },
  { tag: 'BT', variable: 'container-title', except: BOOKS },
  { tag: 'T2', variable: 'collection-title', only: ['EBOOK', 'EDBOOK'] },
  { tag: 'T2', variable: 'container-title', only: ['ELEC', 'UNPB', 'MANSCPT'] },
  { tag: 'IS', variable: 'issue', only: ['CHAP'] },
  // Only EndNote's own exports, which give the publisher's place in C1, mean where the conference met.
  { tag: 'CY', variable: 'publisher-place', only: ['CONF', 'CPAPER'], without: ['C1'] },
];

/** A value that citation-js takes for any variable, even a DOI. */
const ANY_VALUE = '10.1000/1';

/** The variable that citation-js reads from a tag in a record of some type. */
function standardVariable(risType: string, tag: string): string | undefined {
  return Object.keys(translate({ TY: risType, [tag]: ANY_VALUE })).find((variable) => variable !== 'type');
}

/** citation-js reads a tag only in the types for which EndNote defines it. Other exporters use it in any. */
const variablesIn = memoize((risType: string) =>
  memoize(
    (tag: string): string | undefined =>
      standardVariable(risType, tag) ??
      FIELD_LIST.find(({ ris }) => forType(ris, cslTypeOf(risType))?.includes(tag))?.csl,
  ),
);

/** The CSL variable that a tag stands for, which depends on the record's type. */
export function variableOf(tag: string, risType: string, record: TaggedRecord): string | undefined {
  const exception = EXCEPTIONS.find(
    ({ tag: own, only, except, without = [] }) =>
      own === tag && only?.includes(risType) !== false && !except?.includes(risType) && !record.first(...without),
  );
  return exception ? exception.variable : variablesIn(risType)(tag);
}
