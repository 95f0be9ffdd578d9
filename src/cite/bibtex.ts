import { citedRecord } from '../catalog/keys.ts';
import type { Work } from '../catalog/model.ts';
import { displayName } from '../formats/fields/name-forms.ts';
import type { Facts, SourceRecord } from '../formats/record.ts';
import { fold } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import { verbatim } from '../text/tex/groups.ts';
import { entryType, FACT_FIELDS, type FactFields, MONTHS } from './bibtex-fields.ts';

type Fields = Map<string, string>;

/**
 * A work's entry. Where a source typed one, its key and fields stay as typed. Other records only fill its gaps, and
 * replace a field that they show to be wrong or incomplete.
 */
export function toBibtex(work: Work): string {
  const record = citedRecord(work);
  const isRetyped =
    record?.facts.type !== work.facts.type && (record?.facts.type === 'document' || isCorrected(work, 'type'));
  const type = record?.typed && !isRetyped ? record.typed.type : entryType(work.facts);
  const fields: Fields = new Map(record?.typed?.fields);
  tidyTypedFields(fields, record?.facts ?? {});

  for (const rule of FACT_FIELDS) {
    const isStale = record !== undefined && ((isRetyped && rule.fact === 'venue') || isSuperseded(rule, work, record));
    if (!isStale && !isGap(rule, fields, record)) continue;
    const written = rule.write(work.facts, type);
    if (isStale) for (const name of rule.statedBy) if (!written[name]) fields.delete(name);
    for (const [name, tex] of Object.entries(written)) if (tex) fields.set(name, tex);
  }
  return formatEntry(type, work.key, fields);
}

/** A fact that the entry states in some other field, such as a DOI in its note, is no gap. An empty field is one. */
function isGap({ fact, statedBy }: FactFields, fields: Fields, record: SourceRecord | undefined): boolean {
  if (statedBy.some((name) => fields.get(name))) return false;
  return record?.facts[fact] === undefined || fact === 'arxiv' || statedBy.some((name) => fields.has(name));
}

function isCorrected(work: Work, fact: keyof Facts): boolean {
  return work.corrections.some(({ facts }) => fact in facts);
}

/** Facts that a journal abbreviation or a publisher's imprint may state differently and still be right. */
const MATTERS_OF_STYLE = new Set<keyof Facts>([
  'venue',
  'series',
  'publisher',
  'place',
  'genre',
  'isbn',
  'url',
  'status',
  'arxiv',
]);

function isSuperseded({ fact }: FactFields, work: Work, { facts }: SourceRecord): boolean {
  if (isCorrected(work, fact)) return fact !== 'status';
  if (facts[fact] === work.facts[fact] || MATTERS_OF_STYLE.has(fact)) return false;
  return essence(facts, fact) !== essence(work.facts, fact);
}

function essence(facts: Facts, fact: keyof Facts): string {
  if (fact === 'title') return fold(toPlain(facts.title ?? []));
  if (fact === 'authors' || fact === 'editors') return facts[fact]?.names.map(displayName).join() ?? '';
  return JSON.stringify(fact === 'date' ? facts.date?.slice(0, 2) : facts[fact]);
}

/** A DOI typed as an address, or an address wrapped in HTML, would print wrongly in any style. */
function tidyTypedFields(fields: Fields, { doi = '', url = '' }: Facts): void {
  const isTypedAs = (name: string, value: string): boolean =>
    verbatim(fields.get(name) ?? '').toLowerCase() === value.toLowerCase();
  if (fields.has('doi') && !isTypedAs('doi', doi)) fields.set('doi', doi);
  if (fields.has('url') && !isTypedAs('url', url)) fields.set('url', url);
}

function formatEntry(type: string, key: string, fields: Fields): string {
  const filled = [...fields].filter(([, tex]) => tex !== '');
  const width = Math.max(...filled.map(([name]) => name.length));
  const lines = filled.map(([name, tex]) => {
    // The three-letter names are BibTeX's own strings, which each style spells its way.
    const isMacro = name === 'month' && MONTHS.includes(tex);
    return `  ${name.padEnd(width)} = ${isMacro ? tex : `{${tex}}`}`;
  });
  return `@${type}{${key},\n${lines.join(',\n')}\n}\n`;
}
