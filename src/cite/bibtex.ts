import { citedRecord } from '../catalog/keys.ts';
import type { Work } from '../catalog/model.ts';
import { mentions, retiredValues, WANDERING } from '../formats/fields/retired.ts';
import type { FieldName, NamedField } from '../formats/fields/table.ts';
import { textOf } from '../formats/fields/text.ts';
import type { Facts, SourceRecord } from '../formats/record.ts';
import { fold } from '../text/fold.ts';
import { verbatim } from '../text/tex/groups.ts';
import { CITED_FIELDS, entryType, fieldsStating, MONTHS, writeFact } from './bibtex-fields.ts';
import { type Fields, soundFields } from './typed-fields.ts';

/**
 * A work's entry. Where a source typed one, its key and fields stay as typed. Other records only fill its gaps, and
 * replace a field that they show to be wrong or incomplete.
 */
export function toBibtex(work: Work): string {
  const record = citedRecord(work);
  const isRetyped =
    record?.facts.type !== work.facts.type && (record?.facts.type === 'document' || comesFromCorrection(work, 'type'));
  const type = record?.typed && !isRetyped ? record.typed.type : entryType(work.facts);
  const corrected = WANDERING.filter((name) => comesFromCorrection(work, name));
  const fields: Fields = record
    ? soundFields(record, retiredValues(corrected, record.facts, work.facts))
    : new Map<string, string>();

  for (const field of CITED_FIELDS) {
    const stating = fieldsStating(field, work.facts);
    const isStale = (isRetyped && field.name === 'venue') || isSuperseded(field, work, record);
    const isMissing = work.facts[field.name] && isWanted(field, type) && isGap(field, stating, fields, record);
    if (!isStale && !isMissing) continue;
    if (isStale) for (const name of stating) if (fields.has(name)) fields.set(name, '');
    for (const [name, tex = ''] of Object.entries(writeFact(field, work.facts, type)))
      if (tex || (isStale && fields.has(name))) fields.set(name, tex);
  }
  return formatEntry(type, work.key, fields);
}

/** No style prints the imprint of a journal's article. */
function isWanted({ name, cited }: NamedField, type: string): boolean {
  return cited === 'always' && !(type === 'article' && (name === 'publisher' || name === 'place'));
}

/** A fact that the entry states in some other field, such as a DOI in its note, is no gap. An empty field is one. */
function isGap({ name }: NamedField, stating: readonly string[], fields: Fields, record?: SourceRecord): boolean {
  if (stating.some((each) => fields.get(each))) return false;
  const stated = record && textOf(record.facts, name);
  if (stated === undefined || name === 'arxiv' || stating.some((each) => fields.has(each))) return true;
  return WANDERING.includes(name) && ![...fields.values()].some((tex) => mentions(verbatim(tex), stated));
}

/** By its own key, or as the trace of another. */
function comesFromCorrection({ corrections, origins }: Work, name: FieldName): boolean {
  return corrections.some(({ file }) => file === origins[name]?.file);
}

/** Facts that a journal abbreviation or a publisher's imprint may state differently and still be right. */
const MATTERS_OF_STYLE = new Set<FieldName>([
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

function isSuperseded({ name, cited }: NamedField, work: Work, record: SourceRecord | undefined): boolean {
  // A typed title may say "RETRACTED".
  if (comesFromCorrection(work, name) || (name === 'title' && record?.facts.retracted && !work.facts.retracted))
    return true;
  if (!record || record.facts[name] === work.facts[name] || cited === 'typed' || MATTERS_OF_STYLE.has(name))
    return false;
  return essence(record.facts, name) !== essence(work.facts, name);
}

function essence(facts: Facts, name: FieldName): string | undefined {
  if (name === 'title') return fold(textOf(facts, name) ?? '');
  return name === 'date' ? facts.date?.slice(0, 2).join() : textOf(facts, name);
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
