import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Code } from '../../src/support/diagnostic.ts';
import { entry } from '../formats/reading.ts';
import { mdx, siteWith } from '../project/folders.ts';
import { runs } from './arbitraries.ts';
import { group, SUBJECTS } from './near-names.ts';
import { check, faultsOfFix } from './fix-faults.ts';

/** Tries every fix of these kinds, one at a time. Returns the kinds that it met. */
function tryFixes(root: string, isWanted: (code: Code) => boolean): Code[] {
  const before = check(root);
  const fixable = before.diagnostics.filter(({ code, fix }) => fix && isWanted(code));
  expect(fixable.flatMap((diagnostic) => faultsOfFix(root, before, diagnostic))).toEqual([]);
  return fixable.map(({ code }) => code);
}

const groupOf = (member: string, ...bylines: string[]): [{ entries: string[]; member: string }] => [
  { member, entries: bylines.map((author, at) => entry(`k${at}`, { author, title: SUBJECTS[at] })) },
];

const FRAGILE_GROUPS = [
  // A typo that only the evidence joins to its person.
  groupOf(
    'W. Quast',
    'Wolfang A. Quast and Imre Varga',
    'Quast Wolfgang and Imre Varga and Ute Brandl',
    ...Array.from({ length: 3 }, () => 'Wolfgang Quast and Imre Varga and Ute Brandl'),
    'W. Quast and Imre Varga',
  ),
  // Declaring Wolfgang Quast leaves the member as the only one whom "W. Quast" can be.
  groupOf(
    'W. A. Quast',
    ...['W. Quast', 'Wolfgang Quast', 'Wolfang A. Quast', 'Quast Wolfgang'].map((name) => `${name} and Imre Varga`),
    'W. A. Quast and Imre Varga and Ute Brandl',
    'W. A. Quast and Ute Brandl',
    'Wolfgang Quast and Imre Varga and Ute Brandl',
  ),
  // A namesake of a member whose file has the family name first.
  groupOf(
    'García López, Ana',
    'García López, Ana (https://orcid.org/0000-0002-1825-0097) and Ute Brandl',
    'García López, Ana and Imre Varga',
    'García López, Ana and Imre Varga',
    'Ana García López (https://orcid.org/0000-0001-5109-3700) and Ute Brandl',
    'García, Ana and Ute Brandl',
  ),
];

test('a fix for a name, when pasted, removes its diagnostic and splits nobody', async () => {
  const met = new Set<Code>();
  const property = fc.property(group, ({ entries, member }) => {
    const root = siteWith({
      'publications/a.bib': entries.join(''),
      ...(member && { 'people/member.mdx': mdx(`name: ${member}`) }),
    });
    for (const code of tryFixes(root, (code) => code !== 'no-abstract')) met.add(code);
  });
  await fc.assert(property, { ...runs(100), examples: FRAGILE_GROUPS });
  expect([...met]).toEqual(expect.arrayContaining(['ambiguous-name', 'similar-people']));
});

test('a fix for a paper or a venue, when pasted, removes its diagnostic and splits nobody', async () => {
  const met = new Set<Code>();
  const paper = fc.record({
    title: fc.constantFrom(
      'Folding Sparse Lattices on Shared Memory',
      'Folding Sparse Lattices on Shared Memory in Practice',
      'Folding Sparse Lattices on Shared Virtual Memory',
      'Knots: "Why" #1?',
    ),
    author: fc.constantFrom('Nell Oduya and Imre Varga', 'N. Oduya and I. Varga', 'Noah Oduya and Ute Brandl'),
    journal: fc.constantFrom('Journal of Knots and Ropes', 'Journal of Knots and Rpoes', 'Rope Letters', undefined),
    year: fc.constantFrom(2019, 2020),
    doi: fc.constantFrom('10.5555/1', '10.5555/2', undefined, undefined),
    isFromDblp: fc.boolean(),
  });
  const property = fc.property(fc.array(paper, { minLength: 2, maxLength: 4 }), fc.boolean(), (papers, isCorrected) => {
    const entries = papers.map(({ isFromDblp, ...fields }, at) =>
      entry(at > 0 && isFromDblp ? `DBLP:journals/kr/K${at}` : `k${at}`, fields),
    );
    const root = siteWith({
      'publications/a.bib': entries.join(''),
      'topics/tides.mdx': mdx('title: Tides', 'terms: [tide]'),
      ...(isCorrected && { 'papers/folding-sparse-lattices-on-shared-memory.mdx': mdx('paper: k0', 'selected: true') }),
    });
    for (const code of tryFixes(root, () => true)) met.add(code);
  });
  await fc.assert(property, runs(40));
  expect([...met]).toEqual(
    expect.arrayContaining([
      'no-topic',
      'no-abstract',
      'possible-duplicate',
      'unknown-venue',
      'similar-venues',
      'shared-identifier',
    ]),
  );
});
