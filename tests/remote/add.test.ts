import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { addPaper } from '../../src/remote/add/add.ts';
import { formatAddition } from '../../src/remote/add/report.ts';
import { parseRequest } from '../../src/remote/add/request.ts';
import { test as base } from './support/fixtures.ts';
import { reply } from './support/imitation.ts';
import {
  ARXIV_ERROR,
  arxivFeed,
  bibtexEntry,
  CHALLENGE_PAGE,
  crossrefAnswer,
  KITES,
  manyPapers,
  MOSS,
  TIDES,
} from './support/samples.ts';

const test = base.extend<{ add: (argument: string) => Promise<string> }>({
  add: ({ site, connect }, use) =>
    use(async (argument) => formatAddition(await addPaper(site.load(), argument, connect()))),
});

describe('arguments', () => {
  test.for([
    ['10.5555/Tides', 'doi', '10.5555/tides'],
    ['doi:10.5555/tides', 'doi', '10.5555/tides'],
    ['https://doi.org/10.5555%2Ftides', 'doi', '10.5555/tides'],
    ['dx.doi.org/10.5555/tides', 'doi', '10.5555/tides'],
    ['https://dl.acm.org/doi/abs/10.5555/12.34?from=x', 'doi', '10.5555/12.34'],
    ['2301.01234v2', 'arxiv', '2301.01234'],
    ['arXiv:2301.01234', 'arxiv', '2301.01234'],
    ['https://arxiv.org/pdf/2301.01234v3.pdf', 'arxiv', '2301.01234'],
    ['hep-th/9901001', 'arxiv', 'hep-th/9901001'],
    ['https://arxiv.org/abs/math.GT/0309136', 'arxiv', 'math/0309136'],
    ['https://doi.org/10.48550/arXiv.2301.01234', 'arxiv', '2301.01234'],
  ])('%s', ([argument, kind, id]) => expect(parseRequest(argument!)).toEqual({ kind, id }));

  test.for([
    ['missing.bib', 'It is not a DOI'],
    ['', 'It is not a DOI'],
    ['https://example.org/paper', 'save the page and add that file'],
  ])('refuses "%s"', ([argument, message]) => expect(() => parseRequest(argument!)).toThrow(message));
});

describe('identifiers', () => {
  test('saves the raw answer, and prints title, path and topics', async ({ add, site, services }) => {
    services.papers.crossref.push(TIDES);
    site.declare('topics/stencils', { title: 'Stencils', terms: 'stencil' });
    expect((await add('10.5555/tides')).split('\n')).toEqual([
      'Added: Stencil Codes for Tidal Basins',
      '  /papers/stencil-codes-for-tidal-basins/',
      '  Topics: Stencils',
      'Saved content/publications/example-2021-stencil-codes-tidal.crossref.json',
    ]);
    expect(Object.values(site.sources())).toEqual([JSON.stringify(crossrefAnswer(TIDES))]);
  });

  test('goes on to doi.org for a DOI of another agency', async ({ add, site, services }) => {
    services.papers.datacite.push(MOSS);
    await add('10.5555/moss');
    expect(services.paths).toEqual(['/crossref/works/10.5555/moss', '/doi/10.5555/moss', '/datacite/10.5555%2Fmoss']);
    expect(site.titles()).toEqual([MOSS.title]);
  });

  test.for(['10.5555/(sici)1-2<3:a>4;2-#', '10.5555/a/../b?c'])('encodes %s', async (doi, { add, services }) => {
    services.papers.crossref.push({ ...TIDES, doi });
    expect(await add(doi)).toContain('Added');
  });

  test.for(['2301.01234', 'hep-th/9901001'])('adds %s from arXiv', async (arxiv, { add, site, services }) => {
    services.papers.arxiv.push({ ...KITES, arxiv });
    await add(arxiv);
    expect(site.sources()).toEqual({
      'example-2023-scheduling-kites-without.arxiv.xml': arxivFeed(services.papers.arxiv),
    });
  });

  test.for([429, 406, 503])('goes by its DOI when arXiv answers %i', async (status, { add, site, services }) => {
    services.override(/^\/arxiv/, reply(status));
    await expect(add('2301.01234')).rejects.toThrow(/^arXiv /);
    services.papers.datacite.push({ ...KITES, doi: '10.48550/arxiv.2301.01234' });
    expect(await add('2301.01234')).toMatch(/^Added: Scheduling Kites/);
    expect(site.load().catalog.works).toMatchObject([{ facts: { arxiv: '2301.01234', abstract: [KITES.abstract] } }]);
  });

  test('asks nobody about a paper that is already there', async ({ add, site, services }) => {
    site.write('content/publications/own.bib', bibtexEntry(TIDES));
    expect(await add('https://doi.org/10.5555/TIDES')).toMatch(/^Already there: Stencil/);
    expect(services.requests).toEqual([]);
  });

  test('knows a paper under an alias of its DOI', async ({ add, site, services }) => {
    services.papers.crossref.push(TIDES);
    services.override(/alias/, reply(301, '', { location: '/crossref/works/10.5555/tides' }));
    await add('10.5555/alias');
    expect(await add('10.5555/alias')).toMatch(/^Already there/);
    expect(Object.keys(site.sources())).toHaveLength(1);
  });

  test('saves the published version of a preprint that points to it', async ({ add, site, services }) => {
    services.papers.arxiv.push({ ...TIDES, arxiv: '2101.00001' });
    services.papers.crossref.push(TIDES);
    await add('2101.00001');
    expect(await add('10.5555/tides')).toMatch(/^Already there.*as a further source$/s);
    expect(site.load().catalog.works).toMatchObject([{ facts: { venue: TIDES.venue, arxiv: '2101.00001' } }]);
  });

  test('says that a hidden paper is hidden', async ({ add, site, services }) => {
    services.papers.crossref.push(TIDES);
    site.declare('papers/tides', { paper: TIDES.doi!, hidden: true });
    const hidden = /^Hidden: Stencil.*\n {2}content\/papers\/tides.mdx keeps it off the site/;
    expect(await add('10.5555/tides')).toMatch(hidden);
    expect(await add('10.5555/tides')).toMatch(hidden);
    expect(site.titles()).toEqual([]);
  });

  test('says why the rules of the site exclude a paper', async ({ add, site, services }) => {
    services.papers.crossref.push(TIDES);
    site.write('content/site.yaml', 'papers: { byMembers: true }');
    const excluded = /^Excluded: Stencil.*\n.*keep it off the site: none of its authors is a member/;
    expect(await add('10.5555/tides')).toMatch(excluded);
    expect(await add('10.5555/tides')).toMatch(excluded);
  });

  test('lets no title steer the path or the terminal', async ({ add, site, services }) => {
    services.papers.crossref.push({ ...TIDES, title: '../..\\CON: \u001B[2J"x"' });
    expect(await add('10.5555/tides')).not.toContain('\u001B');
    expect(Object.keys(site.sources())).toEqual([expect.stringMatching(/^[a-z\d-]+\.crossref\.json$/)]);
  });

  const TEXT = JSON.stringify(crossrefAnswer(TIDES));
  test.for([
    ['an unknown DOI', /nothing/, reply(404), 'Neither Crossref nor doi.org has metadata'],
    ['no metadata', /datacite/, reply(204), 'Neither Crossref nor doi.org has metadata'],
    ['no CSL', /datacite/, reply(406), 'Neither Crossref nor doi.org has metadata'],
    ["a publisher's page", /datacite/, reply(200, CHALLENGE_PAGE), 'Neither Crossref nor doi.org has metadata'],
    ['a robot check', /crossref/, reply(200, CHALLENGE_PAGE), 'Crossref sent a web page'],
    ['an empty answer', /crossref/, reply(200), 'Crossref sent an empty answer'],
    ['cut-off JSON', /crossref/, reply(200, TEXT.slice(0, -1)), 'Crossref sent JSON that is cut off'],
    ['other JSON', /crossref/, reply(200, { status: 'ok' }), 'Crossref sent something other than one paper'],
    ['no title', /crossref/, reply(200, crossrefAnswer({ ...TIDES, title: '' })), 'it has no title'],
  ] as const)('saves nothing for %s', async ([, pattern, fault, message], { add, site, services }) => {
    services.override(pattern, fault);
    await expect(add('10.5555/tides')).rejects.toThrow(message);
    expect(site.sources()).toEqual({});
  });

  test.for([
    ['an empty feed', arxivFeed([]), 'arXiv has no paper with this identifier'],
    ['an error feed', ARXIV_ERROR, 'incorrect id format'],
    ['a cut-off feed', arxivFeed([KITES]).slice(0, -10), 'is not closed'],
    ['another paper', arxivFeed([{ ...KITES, arxiv: '2301.09999' }]), 'arXiv sent a different paper'],
  ])('saves nothing for %s from arXiv', async ([, body, message], { add, site, services }) => {
    services.override(/arxiv/, reply(200, body));
    await expect(add('2301.01234')).rejects.toThrow(message);
    expect(site.sources()).toEqual({});
  });
});

describe('files', () => {
  test('copies byte for byte, and only once', async ({ add, site }) => {
    const bytes = Buffer.from(`\uFEFF${bibtexEntry(TIDES).replaceAll('\n', '\r\n')}`, 'utf16le');
    await add(site.write('My Réfs.BIB', bytes));
    expect(readFileSync(join(site.root, 'content/publications/my-refs.bib'))).toEqual(bytes);
    expect(await add(site.write('again.bib', bytes))).toMatch(/^Already there/);
    expect(Object.keys(site.sources())).toEqual(['my-refs.bib']);
  });

  test('knows its copy once git has changed the line endings', async ({ add, site }) => {
    site.write('content/publications/refs.bib', bibtexEntry(TIDES).replaceAll('\n', '\r\n'));
    await add(site.write('refs.bib', bibtexEntry(TIDES)));
    expect(Object.keys(site.sources())).toEqual(['refs.bib']);
  });

  test('never overwrites a different file', async ({ add, site }) => {
    site.write('content/publications/refs.bib', bibtexEntry(MOSS));
    await add(site.write('refs.bib', bibtexEntry(TIDES)));
    expect(site.sources()).toEqual({ 'refs.bib': bibtexEntry(MOSS), 'refs-2.bib': bibtexEntry(TIDES) });
  });

  test.for(['.refs.bib', 'refs.bib.bak', 'refs'])('gives %s a name that builds read', async (name, { add, site }) => {
    await add(site.write(name, bibtexEntry(TIDES)));
    expect(site.titles()).toEqual([TIDES.title]);
  });

  test('sums up a long bibliography', async ({ add, site }) => {
    site.write('content/publications/own.bib', bibtexEntry(TIDES));
    const output = await add(site.write('all.bib', [TIDES, ...manyPapers(14)].map(bibtexEntry).join('')));
    expect(output).toContain('… and 5 more.\n15 papers: 14 added, 1 already there.');
  });

  test.for([
    ['prose', 'Buy milk.', 'Its content is not a bibliography.'],
    ['nothing', '', 'It is empty.'],
    ['a broken entry', '@article{a,\n title = {Open', 'never closes'],
    ['binary data', '%PDF-1.7\0', 'it is binary'],
  ])('refuses a file of %s, with the cause', async ([, content, message], { add, site }) => {
    await expect(add(site.write('file', content!))).rejects.toThrow(message);
    expect(site.sources()).toEqual({});
  });

  test('refuses slides', async ({ add, site }) => {
    await expect(add(site.write('talk.pptx', 'PK'))).rejects.toThrow("Give the paper's DOI or its BibTeX.");
  });

  test('refuses a folder', async ({ add, site }) => {
    await expect(add(site.root)).rejects.toThrow('It is a folder.');
  });

  test('refuses a second record of a hidden paper that does not merge with it', async ({ add, site }) => {
    site.write('content/publications/own.bib', bibtexEntry(TIDES));
    site.declare('papers/tides', { paper: TIDES.doi!, hidden: true });
    const twin = site.write('other.bib', bibtexEntry({ ...TIDES, number: 9, doi: '10.5555/other' }));
    await expect(add(twin)).rejects.toThrow('Builds would stop at content/papers/tides.mdx');
    expect(site.titles()).toEqual([]);
  });

  test('refuses a file that would publish a hidden paper', async ({ add, site }) => {
    site.write('content/publications/own.bib', bibtexEntry(TIDES));
    site.declare('papers/tides', { paper: 'DBLP:journals/sample/Example1', hidden: true });
    const namesake = site.write('other.bib', bibtexEntry({ ...MOSS, number: TIDES.number }));
    await expect(add(namesake)).rejects.toThrow('content/papers/tides.mdx would no longer hide');
    expect(site.titles()).toEqual([]);
  });
});
