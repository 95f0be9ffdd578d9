import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { entry } from '../../helpers/command.ts';
import { BODY, paperPdf, pdf, rawPdf } from '../../helpers/pdf.ts';
import { folderWith } from '../../helpers/scratch.ts';
import { openFolder } from '../../site/open.ts';
import { mdx, siteWith } from '../folders.ts';

const TIDES = 'Stencil Codes for Tidal Basins';
const KITES = 'Scheduling Kites Without Any Wind';
const ADDRESS = '/papers/stencil-codes-for-tidal-basins/paper.pdf';
const SITE = {
  'site.yaml': 'pdfs: { attach: true }',
  'publications/a.bib':
    entry('oduya20', TIDES, 'doi = {10.5555/tides},') +
    entry('kites', KITES, 'eprint = {2301.01234}, archiveprefix = {arXiv},'),
};

/** The PDFs that a site publishes, each as its address and its file, and what is said of them. */
async function publishing(content) {
  const { files, site, diagnostics } = await openFolder(
    typeof content === 'string' ? content : siteWith({ ...SITE, ...content }),
  );
  const published = site.works.flatMap(({ path, files: own }) =>
    own.map(({ name, from }) => [path + name, from.replaceAll('\\', '/').replace('content/publications/', '')]),
  );
  const said = diagnostics.filter(({ file }) => /\.pdf$/i.test(file));
  return { files, site, published: Object.fromEntries(published), said };
}

// prettier-ignore
describe('a PDF attaches by', () => {
  test.for([
    ['its title', 'x.pdf', paperPdf(TIDES), 'the title on its first page'],
    ['a title in capitals, over two lines, with a footnote', 'deep/er/X.PDF', paperPdf('STENCIL CODES FOR\nTIDAL BASINS*'), 'the title'],
    ['a hyphenated title under a journal’s larger name', 'x.pdf', paperPdf('Stencil Codes for Ti-\ndal Basins', { above: [[22, 'Journal of Tests']] }), 'the title'],
    ['the title of a typescript', 'x.pdf', pdf(['Running head: STENCILS', TIDES, 'Nell Oduya', ...BODY]), 'the title'],
    ['a title beside line numbers', 'x.pdf', pdf([TIDES, 'Nell Oduya', ...BODY].map((line, at) => `${at + 1} ${line}`)), 'the title'],
    ['its title, though it cites another paper', 'x.pdf', paperPdf(TIDES, { below: [`See ${KITES}, arXiv:2301.01234.`] }), 'the title'],
    ['its title, though it points to its supplement', 'x.pdf', paperPdf(TIDES, { below: ['Supplementary material is online.'] }), 'the title'],
    ['its DOI, under an earlier title', 'x.pdf', paperPdf('Sweeping the Sea Floor', { below: ['https://doi.org/10.5555/TIDES'] }), 'the DOI'],
    ['a DOI that is broken across lines', 'x.pdf', pdf(['DOI: 10.5555/', 'tides']), 'the DOI'],
    ['its key, if it is a scan', 'Oduya20.pdf', rawPdf(''), 'its file name'],
    ['all three', 'oduya20.pdf', paperPdf(TIDES, { below: ['doi:10.5555/tides'] }), 'the DOI on its first page and the title on its first page and its file name'],
  ])('%s', async ([, name, bytes, why]) => {
    const { published, said } = await publishing({ [`publications/${name}`]: bytes });
    expect(published).toEqual({ [ADDRESS]: name });
    expect(said).toMatchObject([{ code: 'attached-pdf', message: expect.stringContaining(`"${TIDES}", by ${why}`) }]);
  });

  test('arXiv’s stamp', async () => {
    const stamped = paperPdf('Becalmed Flight', { below: [[-20, 'arXiv:2301.01234v1 [cs.DS] 3 Jan 2023']] });
    const { published } = await publishing({ 'publications/x.pdf': stamped });
    expect(published).toEqual({ '/papers/scheduling-kites-without-any-wind/paper.pdf': 'x.pdf' });
  });
});

// prettier-ignore
describe('a PDF is reported, and not published, if it is', () => {
  const OTHER = 'Counting Moss on Northern Walls';
  test.for([
    ['another paper', 'x.pdf', paperPdf(OTHER), "no paper's title"],
    ['a scan', 'x.pdf', rawPdf(''), 'no text'],
    ['one that cites the DOI in a sentence', 'x.pdf', paperPdf(OTHER, { below: ['This extends our paper, doi:10.5555/tides.'] }), 'only cites'],
    ['one that cites the DOI in its references', 'x.pdf', paperPdf(OTHER, { below: ['References', 'J. Tests 3, 1', 'doi:10.5555/tides'] }), 'only cites'],
    ['one with a citation that wraps', 'x.pdf', paperPdf(OTHER, { below: [`N. Oduya, ${TIDES}.`, 'doi:10.5555/tides'] }), 'only to cite'],
    ['one with a DOI of its own beside the paper’s', 'x.pdf', paperPdf(OTHER, { below: ['doi:10.5555/moss', 'doi:10.5555/tides'] }), 'several'],
    ['one whose DOI only begins alike', 'x.pdf', paperPdf(OTHER, { below: ['doi:10.5555/tides_2'] }), "no paper's title"],
    ['one that has the title on a line of its text', 'x.pdf', paperPdf(OTHER, { below: ['Further reading.', TIDES, 'Nell Oduya'] }), "no paper's title"],
    ['one whose title goes on', 'x.pdf', paperPdf(`${TIDES}\non Other Planets`), 'not the same'],
    ['one whose title ends alike', 'x.pdf', paperPdf(`Against\n${TIDES}`), 'not the same'],
    ['a second part', 'x.pdf', paperPdf(`${TIDES} II`), 'not the same'],
    ['of the same title, by others', 'x.pdf', paperPdf(TIDES, { by: 'Ilse Varga and Bo Sample' }), 'none of the authors'],
    ['of the same title, with another DOI', 'x.pdf', paperPdf(TIDES, { below: ['doi:10.5555/journal'] }), 'Its DOI is 10.5555/journal'],
    ['a supplement', 'x.pdf', paperPdf(TIDES, { above: [[12, 'Supplementary Information for']] }), 'a supplement'],
    ['a supplement that says so below', 'x.pdf', paperPdf(`${TIDES}\nOnline Appendix`, { below: ['doi:10.5555/tides'] }), 'a supplement'],
    ['a supplement by its name', 'TidesSI.pdf', paperPdf(TIDES), 'a supplement'],
    ['a supplement under the paper’s key', 'oduya20.pdf', pdf(['Supporting Information', ...BODY]), 'a supplement'],
    ['an erratum', 'x.pdf', paperPdf(`Erratum: ${TIDES}`, { below: ['doi:10.5555/tides'] }), 'an erratum'],
    ['a referee’s report', 'x.pdf', paperPdf(TIDES, { above: ['Referee report on'] }), 'a review'],
    ['slides', 'x.pdf', pdf([[30, TIDES], 'Nell Oduya'], { size: [720, 405] }), 'slides'],
    ['slides by their folder', 'talks/oduya20.pdf', rawPdf(''), 'slides'],
    ['a poster', 'x.pdf', pdf([[60, TIDES], 'Nell Oduya', ...BODY], { size: [2384, 3370] }), 'a poster'],
    ['a thesis', 'x.pdf', pdf([[17, TIDES], 'Nell Oduya', 'A thesis submitted for a degree']), 'a thesis'],
    ['named after one paper, and shows another', 'kites.pdf', paperPdf(TIDES), `"${KITES}" (kites) by its file name`],
    ['named after a paper, and shows one that the site lacks', 'kites.pdf', paperPdf(OTHER), `its title is "${OTHER}"`],
  ])('%s', async ([, name, bytes, why]) => {
    const { published, said } = await publishing({ [`publications/${name}`]: bytes });
    expect(published).toEqual({});
    expect(said).toMatchObject([{ code: 'unattached-pdf', message: expect.stringContaining(why) }]);
  });

  test('a link to a file outside content/', async () => {
    const root = siteWith(SITE);
    symlinkSync(join(folderWith({ 'x.pdf': paperPdf(TIDES) }), 'x.pdf'), join(root, 'content/publications/x.pdf'));
    expect(await publishing(root)).toMatchObject({ said: [{ message: 'It is a link to a file outside content/.' }] });
  });
});

test('a supplement’s fix publishes it as one', async () => {
  const content = { 'publications/tides-supp.pdf': paperPdf(TIDES) };
  const [{ fix }] = (await publishing(content)).said;
  const { published, said } = await publishing({ ...content, [fix.file.replace('content/', '')]: fix.lines });
  expect([published, said]).toEqual([{ [ADDRESS.replace('paper.pdf', 'supplement.pdf')]: 'tides-supp.pdf' }, []]);
});

test('a thesis attaches to its own record', async () => {
  const { published } = await publishing({
    'publications/a.bib': `@phdthesis{a, title = {${TIDES}}, author = {Oduya, Nell}, year = 2022}`,
    'publications/thesis.pdf': pdf([[17, TIDES], 'Nell Oduya', 'A thesis submitted for a degree']),
  });
  expect(published).toEqual({ [ADDRESS]: 'thesis.pdf' });
});

test('of two papers with one title, only a DOI or a key chooses', async () => {
  const { published, said } = await publishing({
    'publications/b.bib': `@inproceedings{early, title = {${TIDES}}, author = {Oduya, Nell}, booktitle = {Workshop}, year = 2015, doi = {10.5555/early}}`,
    'publications/early.pdf': paperPdf(TIDES),
    'publications/late.pdf': paperPdf(TIDES, { below: ['doi:10.5555/tides'] }),
    'publications/which.pdf': paperPdf(TIDES),
  });
  expect(published).toEqual({
    '/papers/stencil-codes-for-tidal-basins-2015/paper.pdf': 'early.pdf',
    '/papers/stencil-codes-for-tidal-basins-2020/paper.pdf': 'late.pdf',
  });
  expect(said.find(({ file }) => file.endsWith('which.pdf')).message).toMatch(/oduya20.*, or .*early/);
});

// prettier-ignore
describe('what is withheld stays so', () => {
  const hiding = (title) => ({
    'site.yaml': 'pdfs: { attach: true, thumbnails: true }',
    'publications/b.bib': `@misc{secret, title = {${title}}, author = {Oduya, Nell}, year = 2024, eprint = {2401.00001}, archiveprefix = {arXiv}}`,
    'papers/secret.mdx': mdx('paper: secret', 'hidden: true', 'distinct: [oduya20]'),
  });
  const LONGER = `${TIDES}: A Secret Study`;
  test.for([
    ['by its title', LONGER, 'x.pdf', paperPdf(LONGER)],
    ['with its subtitle in smaller type', LONGER, 'x.pdf', pdf([[17, TIDES], [13, 'A Secret Study'], 'Nell Oduya', ...BODY])],
    ['with the very title of a published paper', TIDES, 'x.pdf', paperPdf(TIDES, { below: ['doi:10.5555/tides'] })],
    ['by its stamp, under a published title', LONGER, 'x.pdf', paperPdf(TIDES, { below: [[-20, 'arXiv:2401.00001v1']] })],
    ['by its key, under a published title', LONGER, 'secret.pdf', paperPdf(TIDES)],
    ['under a published paper’s key', LONGER, 'oduya20.pdf', paperPdf(LONGER)],
    ['reworded, with a published paper’s DOI', 'Moss Grows on Northern Walls', 'x.pdf', paperPdf('Moss Also Grows on Northern Walls', { below: ['doi:10.5555/tides'] })],
    ['with its title lost in the text', 'Moss Grows on Northern Walls', 'oduya20.pdf', pdf([...BODY, 'draft of Moss Grows on Northern Walls'])],
  ])('a hidden preprint %s', async ([, title, name, bytes]) => {
    const { files, said } = await publishing({ ...hiding(title), [`publications/${name}`]: bytes });
    expect([...files.keys()].filter((path) => /\.(?:pdf|webp)$/.test(path))).toEqual([]);
    expect(said).toMatchObject([{ message: `It may be "${title}", which content/papers/secret.mdx hides.`, fix: undefined }]);
  });

  test('and the published paper beside it keeps its own PDF', async () => {
    const { published } = await publishing({ ...hiding(LONGER), 'publications/a.pdf': paperPdf(LONGER), 'publications/b.pdf': paperPdf(TIDES) });
    expect(published[ADDRESS]).toBe('b.pdf');
    expect(Object.values(published)).not.toContain('a.pdf');
  });

  test('a paper that the rules leave out', async () => {
    const { published, said } = await publishing({ 'site.yaml': 'pdfs: { attach: true }\npapers: { include: { year: 2021 } }', 'publications/x.pdf': paperPdf(TIDES) });
    expect([published, said[0].message]).toEqual([{}, expect.stringContaining("the site's rules leave out")]);
  });
});

describe('an explicit "pdf" wins', () => {
  const LOOSE = { 'publications/oduya20.pdf': paperPdf(TIDES), 'files/mine.pdf': '%PDF' };
  test.for([
    [{ 'papers/a.mdx': mdx('paper: oduya20', 'pdf: mine.pdf') }, { [ADDRESS]: 'content/files/mine.pdf' }],
    [{ 'papers/a.mdx': mdx('paper: oduya20', 'pdf: https://example.org/a.pdf') }, {}],
    [{ 'papers/a.mdx': mdx('paper: oduya20', 'pdf:') }, {}],
    [{ 'publications/a.bib': entry('oduya20', TIDES, 'pdf = {mine.pdf},') }, { [ADDRESS]: 'content/files/mine.pdf' }],
  ])('%j', async ([content, expected]) => {
    const { published, said } = await publishing({ ...LOOSE, ...content });
    expect(published).toEqual(expected);
    expect(said.find(({ code }) => code === 'unattached-pdf').message).toContain('whose "pdf" is set in content/');
  });

  test('over what a file seems to be', async () => {
    const content = { 'papers/a.mdx': mdx('paper: kites', 'slides: publications/oduya20.pdf'), ...LOOSE };
    expect(Object.keys((await publishing(content)).published)).toEqual([expect.stringMatching(/kites.*slides\.pdf/)]);
  });
});

describe('adding a file keeps a PDF’s address', () => {
  const FIRST = { 'publications/m.pdf': paperPdf(TIDES) };
  test('a second PDF of the paper, of which the surer is published', async () => {
    const { published, said } = await publishing({
      ...FIRST,
      'publications/z.pdf': paperPdf(TIDES, { below: ['doi:10.5555/tides'] }),
    });
    expect(published).toEqual({ [ADDRESS]: 'z.pdf' });
    expect(said[1]).toMatchObject({
      code: 'unattached-pdf',
      message: expect.stringContaining('z.pdf, which is attached instead'),
    });
  });

  test('a source with the address of a PDF, which comes first', async () => {
    const source = entry('b', TIDES, 'doi = {10.5555/tides}, pdf = {https://example.org/a.pdf},');
    const { site } = await publishing({ ...FIRST, 'publications/b.bib': source });
    expect(site.works.flatMap(({ links }) => links.map(({ href }) => href))).toEqual([
      'https://example.org/a.pdf',
      `/lab${ADDRESS}`,
    ]);
  });

  test('a correction that changes its title', async () => {
    const { files } = await publishing({ ...FIRST, 'papers/a.mdx': mdx('paper: oduya20', 'title: Something Else') });
    expect([...files.keys()]).toEqual(expect.arrayContaining([ADDRESS, '/papers/something-else/paper.pdf']));
  });
});

test('without the setting, a PDF is not published, and its error names the setting', async () => {
  const { published, said } = await publishing({ 'site.yaml': '', 'publications/oduya20.pdf': paperPdf(TIDES) });
  expect(published).toEqual({});
  expect(said).toMatchObject([{ code: 'unknown-format', message: expect.stringContaining('"pdfs.attach"') }]);
});

test('the settings of a new site attach PDFs', async () => {
  const settings = readFileSync(new URL('../../../templates/site.yaml', import.meta.url));
  const { published } = await publishing({ 'site.yaml': settings, 'publications/x.pdf': paperPdf(TIDES) });
  expect(published).toEqual({ [ADDRESS]: 'x.pdf' });
});
