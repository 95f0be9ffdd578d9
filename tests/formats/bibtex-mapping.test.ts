import { plugins } from '@citation-js/core';
import { describe, expect, test } from 'vitest';
import { AMENDMENTS, GENRES, TYPE_ALIASES, WITHHELD } from '../../src/formats/bibtex/mapping.ts';
import { FIELD_LIST } from '../../src/formats/fields/table.ts';
import { entry, read } from './reading.ts';

type Properties = Record<string, string>;

function theirs(type: string, properties: Properties, variable: string): unknown {
  const [item] = plugins.input.data({ type, label: 'a', properties }, '@biblatex/entry+object') as Properties[];
  return item![variable]?.toString();
}

function ours(type: string, properties: Properties, variable: string): unknown {
  const text = entry('a', { journal: undefined, booktitle: undefined, ...properties }, type);
  return read(text).records[0]!.facts[FIELD_LIST.find(({ csl }) => csl === variable)!.name];
}

type Example = [type: string, properties: Properties, variable: string, right: string | undefined];

function expectToDiffer(...[type, properties, variable, right]: Example): void {
  expect(ours(type, properties, variable)).toBe(right);
  expect(theirs(type, properties, variable)).not.toBe(right);
}

test.each<Example>([
  ['online', {}, 'type', 'webpage'],
  ['inproceedings', { maintitle: 'Ropes' }, 'container-title', 'Ropes'],
  ['book', { langid: 'dutch' }, 'language', 'dutch'],
  ['misc', { organization: 'Guild', school: 'College' }, 'publisher', 'Guild'],
  ['report', { isrn: 'R-1' }, 'number', 'R-1'],
])('citation-js maps @%s with %j', (type, properties, variable, right) => {
  expect([ours, theirs].map((map) => map(type, properties, variable))).toEqual([right, right]);
});

describe('each mapping of our own is where citation-js is wrong', () => {
  // prettier-ignore
  const amended: Record<string, Example> = {
    'an article is in its journal, though it names a book too': ['article', { journal: 'Knots', booktitle: 'Ropes' }, 'container-title', 'Knots'],
    'a part is in its volume, not in the whole set': ['inbook', { booktitle: 'Bends', maintitle: 'Works' }, 'container-title', 'Bends'],
    'any type may name a journal, or only an event': ['inproceedings', { eventtitle: 'Rope Days' }, 'container-title', 'Rope Days'],
    'manuals and standards have numbers, as reports do': ['manual', { number: 'M-7' }, 'number', 'M-7'],
    "ACM's and MDPI's article numbers": ['article', { articleno: '47' }, 'number', '47'],
    'an article number stands for the pages that are missing': ['article', { eid: 'e4' }, 'page', 'e4'],
    'any other type may have an issue': ['inproceedings', { issue: '3' }, 'issue', '3'],
    'a thesis or a report is from its institution, whoever printed it': ['thesis', { school: 'College', publisher: 'Press' }, 'publisher', 'College'],
    "beside an address, ACM's location is the event's": ['inproceedings', { address: 'York', location: 'Hull' }, 'event-place', 'Hull'],
    "beside an address, ACM's location is not the publisher's": ['inproceedings', { address: 'York', location: 'Hull' }, 'publisher-place', 'York'],
  };
  test.each(Object.keys(AMENDMENTS))('%s', (reason) => expectToDiffer(...amended[reason]!));

  const withheld: Record<string, Example> = {
    howpublished: ['misc', { howpublished: 'Talk' }, 'publisher', undefined],
    booksubtitle: ['inbook', { booktitle: 'Ropes', booksubtitle: 'Essays' }, 'container-title', 'Ropes'],
  };
  test.each([...WITHHELD])('%s is withheld', (name) => expectToDiffer(...withheld[name]!));

  test.each([...TYPE_ALIASES])('@%s is @%s', (alias, type) => {
    expectToDiffer(alias, {}, 'type', theirs(type, {}, 'type') as string);
  });

  test.each([...GENRES])('@%s is a "%s"', (type, genre) => {
    expectToDiffer(type, {}, 'genre', genre);
    expect(ours(type, {}, 'type')).toBe('thesis');
  });

  test.each<[string, Properties, string, unknown]>([
    ['a month in German', { year: '2020', month: 'März' }, 'date', [2020, 3]],
    ["biblatex's key for a status", { pubstate: 'inpreparation' }, 'status', 'in preparation'],
    ["a title's addition", { title: 'Knots', titleaddon: 'Poster' }, 'title', ['Knots: Poster']],
  ])('%s', (_, properties, fact, right) => {
    const { csl = '' } = FIELD_LIST.find(({ name }) => name === fact)!;
    const [item] = plugins.input.data({ type: 'misc', label: 'a', properties }, '@biblatex/entry+object') as object[];
    expect(read(entry('a', properties)).records[0]!.facts).toHaveProperty(fact, right);
    expect(JSON.stringify(item![csl as never])).not.toContain(JSON.stringify(right).replace(/^\[|\]$/g, ''));
  });
});
