import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../src/catalog/advice.ts';
import { EXPORTS } from '../../src/cite/exports.ts';
import { catalogOf } from '../catalog/building.ts';
import { SAMPLES } from '../formats/samples.ts';
import { runs } from './arbitraries.ts';

const MARKS = [
  ...'{}[]()<>"\'\\$%&#@,;:=-*^_~ \t\n\uD800',
  '\\\\',
  ' and ',
  '&amp;',
  '<i>',
  '\\url',
  'null',
  '__proto__',
  'constructor',
];

/** Whatever the text, it is published or reported, and the rest of the way takes it too. */
function expectHandled(text: string): void {
  const catalog = catalogOf(text);
  advise(catalog);
  for (const write of Object.values(EXPORTS)) write(catalog.works);
  expect(catalog.works.length + catalog.diagnostics.length).toBeGreaterThan(0);
}

const edit = fc.record({
  removed: fc.nat(12),
  added: fc.oneof(fc.constantFrom(...MARKS), fc.string({ unit: 'binary', maxLength: 3 })),
});

test.each(Object.entries(SAMPLES))('no damage to %s makes its reader throw', async (_, sample) => {
  const position = fc.nat(sample.text.length);
  const property = fc.property(fc.array(fc.tuple(position, edit), { minLength: 1, maxLength: 4 }), (edits) => {
    expectHandled(
      edits.reduce(
        (text, [at, { removed, added }]) => text.slice(0, at) + added + text.slice(at + removed),
        sample.text,
      ),
    );
  });
  await fc.assert(property, runs(80));
});

/** The same JSON with one value, counted in the order of writing, replaced. */
function replaceValue(json: string, position: number, replacement: unknown): string {
  let seen = 0;
  return JSON.stringify(JSON.parse(json), (_, value: unknown) => (seen++ === position ? replacement : value));
}

test.each(['bibbase', 'crossref', 'openalex', 'orcid', 'csl'])(
  'no value of the wrong type makes %s throw',
  async (format) => {
    const property = fc.property(fc.integer({ min: 1, max: 32 }), fc.jsonValue({ maxDepth: 2 }), (position, value) => {
      expectHandled(replaceValue(SAMPLES[format]!.text, position, value));
    });
    await fc.assert(property, runs(150));
  },
);

// A pattern that backtracks would take minutes here, and run into the test's timeout.
test.each(Object.entries(SAMPLES))('no long run of one mark makes %s hang', async (_, { text }) => {
  const property = fc.property(fc.nat(text.length), fc.constantFrom(...MARKS, 'a', 'A.', '1'), (at, mark) => {
    expectHandled(text.slice(0, at) + mark.repeat(Number(process.env.LENGTH ?? 20_000) / mark.length) + text.slice(at));
  });
  await fc.assert(property, runs(8));
});
