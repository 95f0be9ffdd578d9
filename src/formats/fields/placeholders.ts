import type { Facts } from '../record.ts';
import { FIELD_LIST, type FieldName } from './table.ts';
import { statedIn, textOf } from './text.ts';

/** These say "no value" in any field. */
const NO_VALUE =
  /^[[(]?(?:n ?\/ ?a|n\. ?a\.|s\. ?[ln]\.?|not (?:available|applicable|specified)|null|undefined|[-–—?.]+)[\])]?$/i;
/** These could be a name or a word, but no number or identifier. */
const NO_NUMBER =
  /^(?:na|nan|no|none|nil|unknown(?: (?:volume|issue|pages))?|todo|tb[ad]|n\.pag|unpaginated|ahead.of.print)$/i;
const NUMBERS = new Set<FieldName>(['volume', 'issue', 'number', 'pages', 'edition', 'isbn', 'issn', 'pmid']);
const NO_ABSTRACT = /^\W*(?:abstract|na|no abstract(?: (?:is )?(?:available|provided))?|none)\W*$/i;

/** A title is never taken for one: "Null" may be all of it. */
const DISPENSABLE = new Set(
  FIELD_LIST.filter(({ name, kind }) => kind === 'text' || (kind === 'rich' && name !== 'title')).map(
    ({ name }) => name,
  ),
);

function isPlaceholder(name: FieldName, text: string): boolean {
  if (/[1-9]/.test(text)) return false;
  if (!NUMBERS.has(name)) return NO_VALUE.test(text) || (name === 'abstract' && NO_ABSTRACT.test(text));
  const isBlank = (part: string): boolean => NO_VALUE.test(part.trim()) || NO_NUMBER.test(part.trim());
  return isBlank(text) || text.split(/[-–]+/).every(isBlank);
}

/** The numbers that publishers give a paper until it is in an issue, such as IEEE's "PP(99), 1-1". */
function standIns({ type, volume = '', issue = '', pages = '' }: Facts): FieldName[] {
  const isUnplaced = (/^0+$/.test(volume) && /^0+$/.test(issue)) || volume === 'PP';
  const isUnpaged =
    /^0+[-–]+0+$/.test(pages) || (type === 'article-journal' && (!volume || isUnplaced) && /^1 ?[-–]+ ?1$/.test(pages));
  return [...(isUnplaced ? (['volume', 'issue'] as const) : []), ...(isUnpaged ? (['pages'] as const) : [])];
}

/** The facts whose values only say that there is none. */
export function placeholdersIn(facts: Facts): FieldName[] {
  const said = statedIn(facts).filter(
    (name) => DISPENSABLE.has(name) && isPlaceholder(name, textOf(facts, name) ?? ''),
  );
  return [...said, ...standIns(facts)];
}
