import { type Diagnostic, diagnose, type Place } from '../support/diagnostic.ts';
import { InputError } from '../support/limits.ts';
import type { Format, Note, Reading } from './format.ts';
import { normalise } from './normalise.ts';
import type { Draft, Facts, SourceRecord } from './record.ts';

export interface Sources {
  records: SourceRecord[];
  diagnostics: Diagnostic[];
}

/** What a reader is handed. Each item that it adds ends in `sources`, as a record or as a diagnostic. */
export function startReading(
  context: Omit<Reading, 'add' | 'report'>,
  format: Format | undefined,
  sources: Sources,
): Reading {
  const { file } = context;
  const report: Reading['report'] = (code, line, message) => {
    sources.diagnostics.push(diagnose(code, { file, line }, message));
  };
  const add: Reading['add'] = (line, read) => {
    const notes: Parameters<Note>[] = [];
    const note: Note = (...said) => void notes.push(said);
    try {
      const draft = read(note);
      const facts = normalise(draft, { file, line }, note);
      const source = { file, line, format: format?.id ?? '', key: draft.key };
      const { typed, isParent, notAPaper, formerDrafts } = draft;
      const formerFacts = formerDrafts?.flatMap((former) => formerFactsOf(former, { file, line }));
      sources.records.push({ source, trust: format?.trust ?? 0, facts, typed, isParent, notAPaper, formerFacts });
      for (const [code, message, field] of notes)
        sources.diagnostics.push({ ...diagnose(code, { file, line }, message), values: [{ file, line, field }] });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report('unreadable-entry', line, `Cannot read this entry: ${error.message}.`);
    }
  };
  return { ...context, add, report };
}

/** A reading that would have been refused gave the record no address. */
function formerFactsOf(former: Draft, place: Place): Facts[] {
  try {
    return [normalise(former, place, () => undefined)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [];
  }
}
