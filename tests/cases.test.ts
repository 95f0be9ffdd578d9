import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Work } from '../src/catalog/model.ts';
import { EXPORTS } from '../src/cite/exports.ts';
import { isoDate } from '../src/formats/fields/dates.ts';
import { loadPaths } from '../src/project/project.ts';
import { formatDiagnostics } from '../src/project/report.ts';
import { toPlain } from '../src/text/rich-text.ts';
import { namesOf } from './formats/reading.ts';

/** cases/README.md explains each key. */
interface Expected {
  works: Record<string, unknown>[];
  people?: number;
  messages?: string[];
  bibtexHas?: string[];
  bibtexLacks?: string[];
}

const CASES = join(import.meta.dirname, 'cases');
const names = readdirSync(CASES).filter((name) => name !== 'README.md');

function summary({ title, facts, records }: Work): Record<string, unknown> {
  return {
    title,
    type: facts.type ?? 'document',
    authors: namesOf(facts.authors) ?? [],
    editors: namesOf(facts.editors) ?? [],
    date: facts.date ? isoDate(facts.date) : null,
    venue: facts.venue ?? null,
    volume: facts.volume ?? null,
    pages: facts.pages ?? null,
    doi: facts.doi ?? null,
    url: facts.url ?? null,
    abstract: facts.abstract ? toPlain(facts.abstract) : null,
    sources: records.length,
  };
}

function withPatterns(_key: string, value: { pattern?: string } | null): unknown {
  return value?.pattern ? expect.stringMatching(new RegExp(value.pattern, 'u')) : value;
}

test.each(names)('%s', (name) => {
  const expected: Expected = JSON.parse(readFileSync(join(CASES, name, 'expected.json'), 'utf8'), withPatterns);
  const { works, diagnostics } = loadPaths([join(CASES, name, 'input')]);

  expect(works).toHaveLength(expected.works.length);
  for (const work of expected.works) expect(works.map(summary)).toContainEqual(expect.objectContaining(work));
  expect(new Set(works.map(({ path }) => path)).size).toBe(works.length);
  const authors = new Set(works.flatMap((work) => work.authors.map(({ person }) => person.path)));
  if (expected.people !== undefined) expect(authors.size).toBe(expected.people);
  for (const text of expected.messages ?? []) expect(formatDiagnostics(diagnostics)).toContain(text);
  for (const text of expected.bibtexHas ?? []) expect(EXPORTS.bibtex(works)).toContain(text);
  for (const text of expected.bibtexLacks ?? []) expect(EXPORTS.bibtex(works)).not.toContain(text);
});
