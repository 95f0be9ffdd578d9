import { expect, test } from 'vitest';
import { advise } from '../../src/catalog/advice.ts';
import type { Catalog } from '../../src/catalog/model.ts';
import { entry, messagesOf } from '../formats/reading.ts';
import { mdx, projectWith } from '../project/folders.ts';
import { catalogOf } from './building.ts';

const SUBJECTS = ['Reeds', 'Silt', 'Tides', 'Dunes', 'Eels', 'Locks', 'Weirs', 'Buoys'];
const TEAM = 'Nell Oduya and Imre Varga';

/** One paper for each name, with the same co-authors unless it brings its own. */
const bibtexBy = (names: string[]): string =>
  names
    .map((name, at) =>
      entry(`k${at}`, { author: name.includes(' and ') ? name : `${name} and ${TEAM}`, title: SUBJECTS[at] }),
    )
    .join('');
const papersBy = (...names: string[]): Catalog => catalogOf(bibtexBy(names));
const firstAuthors = ({ works }: Catalog): string[] =>
  [...new Set(works.map(({ authors }) => authors[0]!.person.title))].sort();
const suggestions = (catalog: Catalog): string[] => messagesOf({ diagnostics: advise(catalog) }, 'similar-people');
const times = (count: number, name: string): string[] => Array<string>(count).fill(name);

test.each([
  ['Theodor Quast', 'Thedor Quast'],
  ['Theodor Quast', 'Thoedor Quast'],
  ['Leonhard B. Quast', 'Leonjard Quast'],
  ['Leonhard Quast', 'Leonhar Quast'],
  ['Ute Pellingham', 'Ute Pelingham'],
  ['U. Pellingham', 'U. Pellignham'],
])('%s keeps the paper of %s, and the typo is reported', (usual, typo) => {
  const catalog = papersBy(...times(3, usual), typo);
  expect(firstAuthors(catalog)).toEqual([usual]);
  expect(messagesOf(catalog, 'mended')).toEqual([expect.stringContaining(`"${typo}" is read as a typo of ${usual}`)]);
});

test('a typo takes no initials away, and they count for the commoner spelling', () => {
  const catalog = papersBy(...times(2, 'Theodor Quast'), 'Thedor Quast', 'T. Quast', 'Quast TB');
  expect(firstAuthors(catalog)).toEqual(['Theodor Quast']);
  expect(messagesOf(catalog, 'ambiguous-name')).toEqual([]);
});

test.each([
  ['Michael C. Frank', 'Michael Franke'],
  ['Ute Schmidt', 'Ute Schmid'],
  ['Christian Quast', 'Christina Quast'],
  ['Daniel Quast', 'Daniela Quast'],
  ['Gabriele Quast', 'Gabrielle Quast'],
  ['Paul Quast', 'Pauline Quast'],
  ['Martin Quast', 'Marvin Quast'],
  ['Sandeep Quast', 'Mandeep Quast'],
  ['Xiaoming Zhang', 'Xiaoping Zhang'],
  ['Wei Li', 'Weijie Li'],
  ['Wei Li', 'Li Wei'],
  ['Xiaoming Zhang', 'Xiaoming Zhuang'],
  ['Hyunjung Park', 'Hyunjun Park'],
  ['Kazuhiro Sato', 'Kazuhiko Sato'],
  ['Theodor B. Quast', 'Thedor C. Quast'],
])('%s and %s are neither joined nor suggested', (usual, rare) => {
  const catalog = papersBy(...times(6, usual), rare);
  expect(firstAuthors(catalog)).toHaveLength(2);
  expect(suggestions(catalog)).toEqual([]);
});

test.each([
  ['shares no co-author', ['Thedor Quast and Ute Brandl']],
  ['stands beside the usual one', [`Thedor Quast and Theodor Quast and ${TEAM}`]],
  ['is not rare', times(2, 'Thedor Quast')],
  ['has an ORCID iD', ['Thedor Quast (https://orcid.org/0000-0002-1825-0097)']],
  ["is someone else's too", [`Thedor Quast and Thedor Brandl and ${TEAM}`]],
])('a near name that %s is not joined', (_, names) => {
  expect(firstAuthors(papersBy(...times(4, 'Theodor Quast'), ...names))).toEqual(['Thedor Quast', 'Theodor Quast']);
});

test('a file of their own keeps someone from being read as a typo', () => {
  const { catalog } = projectWith({
    'publications/a.bib': bibtexBy([...times(4, 'Theodor Quast'), 'Thedor Quast']),
    'people/thedor.mdx': mdx('name: Thedor Quast'),
  });
  expect(firstAuthors(catalog)).toEqual(['Thedor Quast', 'Theodor Quast']);
});

test.each([
  ['Theodor Quast', 'Thedor Quast'],
  ['Ute Andersen', 'Ute Anderson'],
  ['Theodor Quast', 'Theo Quast'],
  ['Ana García', 'García López, Ana'],
  ['Theodor Quast', 'Quast Theodor'],
  ['Xiaozhou Lin', 'Lin Xiaozhou'],
])('%s and %s are only suggested, and only if they share a co-author', (one, other) => {
  expect(suggestions(papersBy(one, other))).toHaveLength(1);
  expect(suggestions(papersBy(one, `${other} and Ute Brandl`))).toEqual([]);
});
