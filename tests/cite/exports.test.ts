import { describe, expect, test } from 'vitest';
import { EXPORTS } from '../../src/cite/exports.ts';
import { catalogOf } from '../catalog/building.ts';
import { entry, type Files, plain } from '../formats/reading.ts';
import { PAPER, SAMPLES } from '../formats/samples.ts';

const bibtexOf = (files: Files): string => EXPORTS.bibtex(catalogOf(files).works);

describe('BibTeX', () => {
  test('a typed entry keeps its key and fields, without housekeeping, and stands alone', () => {
    const typed = `@string{jok = "J. Knots"}
      @Article{Oduya:20, title = "{GPU} Kn\\"ots", journal = jok, month = mar, year = 2020, timestamp = {now}, pdf = {a.pdf}}`;
    expect(bibtexOf(typed)).toBe(`@article{Oduya:20,
  title   = {{GPU} Kn\\"ots},
  journal = {J. Knots},
  month   = mar,
  year    = {2020}
}
`);
  });

  test('another format gets a key, a type and escapes', () => {
    expect(bibtexOf(SAMPLES.crossref!.text)).toBe(String.raw`@article{oduya2020folding,
  author  = {Oduya, Nell and M{\"u}ller, Zo{\"e}},
  title   = {Folding Sparse Lattices on Shared Memory},
  journal = {Journal of Knots},
  volume  = {7},
  pages   = {11--19},
  year    = {2020},
  month   = mar,
  doi     = {10.5555/knots.7}
}
`);
  });

  test("other records fill a typed entry's gaps", () => {
    const bibtex = bibtexOf({
      'a.bib': entry('mine', { author: 'Nell Oduya and others' }),
      'b.json': SAMPLES.crossref!.text,
    });
    expect(bibtex).toMatch(/^@article\{mine,.*Zo\{\\"e\}.*10\.5555\/knots\.7/s);
  });

  test("a preprint's entry is not the citation of the published paper", () => {
    const preprint = entry('early', { author: 'Nell Oduya and Zoë Müller', journal: 'arXiv:1901.01234' });
    const bibtex = bibtexOf({ 'a.bib': preprint, 'b.json': SAMPLES.crossref!.text });
    expect(bibtex).toMatch(/^@article\{oduya2020folding,.*Journal of Knots.*eprint += \{1901\.01234\}/s);
  });

  test.each([
    [{ author: 'N. Oduya, I. Varga' }, '{Oduya, N. and Varga, I.}'],
    [{ author: 'Oduya*, Nell' }, '{Oduya, Nell}'],
    [{ title: 'R&D at 50% in <i>vivo</i>' }, String.raw`{R\&D at 50\% in \emph{vivo}}`],
    [{ title: '\\mine{Knots}' }, '{{Knots}}'],
    [{ doi: 'https://doi.org/10.5555/1' }, '{10.5555/1}'],
  ])('%j, which would not print well, becomes %s', (fields, tex) => {
    expect(bibtexOf(entry('a', fields))).toContain(tex);
  });
});

test.each(['bibtex', 'ris', 'csl'] as const)('%s reads back', (format) => {
  const { works } = catalogOf(EXPORTS[format](catalogOf(SAMPLES.ris!.text).works));
  expect(works.map(({ facts }) => plain(facts))).toMatchObject([
    { ...PAPER, type: 'article-journal', venue: 'Journal of Knots', pages: '11-19', doi: '10.5555/knots.7' },
  ]);
});

test('CSL-JSON has plain text, and says where each work lives and came from', () => {
  const { works } = catalogOf({
    'a.bib': `\n${entry('a', { title: '\\emph{Knots} in $2^3$', author: 'Femke van der Plas' })}`,
  });
  expect(JSON.parse(EXPORTS.csl(works))).toMatchObject([
    {
      title: 'Knots in 2³',
      author: [{ given: 'Femke', 'non-dropping-particle': 'van der', family: 'Plas' }],
      custom: {
        path: '/papers/knots-in-23/',
        authors: ['/authors/femke-van-der-plas/'],
        topics: [],
        sources: [{ file: 'a.bib', line: 2, format: 'bibtex', key: 'a' }],
      },
    },
  ]);
  expect(JSON.parse(EXPORTS.csl([]))).toEqual([]);
});
