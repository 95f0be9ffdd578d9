import { expect } from 'vitest';
import { inspectSite } from '../../src/project/site.ts';
import { addPaper } from '../../src/remote/add/add.ts';
import { formatAddition } from '../../src/remote/add/report.ts';
import { paperPdf, rawPdf } from '../helpers/pdf.ts';
import { test as base } from './support/fixtures.ts';
import { KITES, MOSS, TIDES } from './support/samples.ts';

const test = base.extend<{ add: (bytes: Buffer | string) => Promise<string> }>({
  add: ({ site, services, connect }, use) => {
    site.write('content/site.yaml', 'pdfs: { attach: true }');
    services.papers.crossref.push(TIDES, MOSS);
    services.papers.arxiv.push(KITES);
    return use(async (bytes) => formatAddition(await addPaper(site.load(), site.write('paper.pdf', bytes), connect())));
  },
});

const printed = ({ title }, below = [], above = []) => paperPdf(title, { by: 'Ada Example', above, below });
const TIDES_PDF = printed(TIDES, ['doi:10.5555/tides']);

test('fetches the record, and saves the PDF once', async ({ add, site, services }) => {
  expect((await add(TIDES_PDF)).split('\n').slice(-2)).toEqual([
    'Saved content/publications/example-2021-stencil-codes-tidal.crossref.json',
    'Saved content/publications/example2021stencil.pdf, which is published with it.',
  ]);
  expect(await add(TIDES_PDF)).toContain('The paper already has its PDF');
  expect(Object.keys(site.sources())).toHaveLength(2);
  expect(services.paths).toEqual(['/crossref/works/10.5555/tides']);
});

test('a preprint’s own file comes before arXiv’s', async ({ add, site }) => {
  await add(printed(KITES, [[-20, 'arXiv:2301.01234v2 [cs.DS] 3 Jan 2023']]));
  const [{ facts }] = (await inspectSite(site.root)).catalog.works;
  expect(facts.links.map(({ target }) => target)).toEqual([
    'content/publications/example2023scheduling.pdf',
    'https://arxiv.org/pdf/2301.01234',
  ]);
});

test('passes over the identifier of a paper that it cites', async ({ add, site }) => {
  await add(printed(TIDES, ['We extend 10.5555/moss here.', 'The original is at doi:10.5555/tides']));
  expect(site.titles()).toEqual([TIDES.title]);
});

test('needs no identifier for a paper that the site has', async ({ add, site, services }) => {
  site.write('content/publications/a.bib', `@article{mine, title = {${MOSS.title}}, author = {Example, Ada}}`);
  expect(await add(printed(MOSS))).toContain('Saved content/publications/mine.pdf');
  expect(services.paths).toEqual([]);
});

test('without the setting, saves only the record', async ({ add, site }) => {
  site.write('content/site.yaml', '');
  expect(await add(TIDES_PDF)).toContain('set "pdfs.attach" to true');
  expect(Object.keys(site.sources())).toEqual(['example-2021-stencil-codes-tidal.crossref.json']);
});

test('refuses a hidden paper’s', async ({ add, site }) => {
  site.write('content/publications/a.bib', `@article{mine, title = {${MOSS.title}}, author = {Example, Ada}}`);
  site.declare('papers/moss', { paper: 'mine', hidden: true });
  await expect(add(printed(MOSS, ['doi:10.5555/moss']))).rejects.toThrow('content/papers/moss.mdx hides');
  expect(Object.keys(site.sources())).toEqual(['a.bib']);
});

test.for([
  [rawPdf(''), 'no DOI or arXiv identifier'],
  ['not a PDF', 'is not a PDF'],
  [printed({ title: 'Unheard Of' }, ['doi:10.5555/none']), 'Neither Crossref nor doi.org'],
  [printed({ title: 'Unheard Of' }, ['See doi:10.5555/tides']), 'only cites'],
  [printed(TIDES, ['doi:10.5555/tides'], ['Supporting Information']), 'a supplement'],
])('saves nothing in doubt: %#', async ([bytes, message], { add, site }) => {
  await expect(add(bytes)).rejects.toThrow(message);
  expect(site.sources()).toEqual({});
});
