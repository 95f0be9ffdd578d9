import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalogOf } from '../catalog/building.ts';
import { messagesOf, plain } from './reading.ts';

// The files that content/publications/ ships with. A group replaces those, so the tests read this copy.
const FOLDER = join(import.meta.dirname, '../cases/five-sources/input');
const texts = readdirSync(FOLDER).map((name) => readFileSync(join(FOLDER, name), 'utf8'));
const fileWith = (mark: string): string => texts.find((text) => text.includes(mark))!;

describe.each(['SteuwerFAG14', 'SteuwerHBG14'])('BibTeX followed by BibBase JSON: %s', (key) => {
  const whole = fileWith(key);
  const [bibtex, bibbase] = [whole.slice(0, whole.indexOf('{"')), whole.slice(whole.indexOf('{"'))];
  const { title, authors, date, venue, doi } = plain(catalogOf(whole).works[0]!.facts);

  test.each([
    ['as it is', whole, ['bibtex', 'bibbase']],
    ['reversed', `${bibbase}\n${bibtex}`, ['bibtex', 'bibbase']],
    ['the BibTeX alone', bibtex, ['bibtex']],
    ['the JSON alone', bibbase, ['bibbase']],
  ])('%s is one work', (_, text, formats) => {
    const { works, diagnostics } = catalogOf(text);
    expect(diagnostics).toEqual([]);
    expect(works.map(({ records }) => records.map(({ source }) => source.format))).toEqual([formats]);
    expect(plain(works[0]!.facts)).toMatchObject({ title, authors, date, venue, doi });
    expect(works[0]!.key).toContain(key);
  });
});

test('the Crossref answer keeps its references, event and citation count', () => {
  const { facts } = catalogOf(fileWith('message-type')).works[0]!;
  expect(facts.references?.length).toBeGreaterThan(5);
  expect(facts.event).toContain('High Performance Extreme Computing');
  expect(facts.citations?.countedBy).toBe('Crossref');
});

test('the D2R listing has an unknown venue until one is declared', () => {
  const listing = fileWith('PekkilaVKRL22');
  expect(messagesOf(catalogOf(listing), 'unknown-venue')).toEqual([expect.stringContaining('journals/pc')]);
  const { works, diagnostics } = catalogOf(listing, {
    venues: [{ name: 'Parallel Computing', aliases: [], dblp: ['journals/pc'] }],
  });
  expect(diagnostics).toEqual([]);
  expect(works[0]!.venue?.title).toBe('Parallel Computing');
});

test('nothing of the proxy around the Turtle reaches the work', () => {
  const { works, diagnostics } = catalogOf(fileWith('iBet'));
  expect(diagnostics).toEqual([]);
  expect(works[0]!.facts.dblp).toBe('conf/icpp/LimNM17');
  expect(JSON.stringify(works[0]!.facts)).not.toMatch(/iBet|urn:/);
});
