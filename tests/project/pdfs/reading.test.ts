import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { constants, deflateRawSync } from 'node:zlib';
import sharp from 'sharp';
import { Tinypool } from 'tinypool';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { PDF_LIMITS } from '../../../src/project/pdfs/first-page.ts';
import { filesOf } from '../../../src/site/routes/site-map.ts';
import { CACHE_FOLDER } from '../../../src/support/cache.ts';
import { entry, offprint } from '../../helpers/command.ts';
import { paperPdf, pdf, rawPdf, stream } from '../../helpers/pdf.ts';
import { openFolder } from '../../site/open.ts';
import { mdx, siteWith } from '../folders.ts';

const TIDES = 'Stencil Codes for Tidal Basins';
const FOLDER = '/papers/stencil-codes-for-tidal-basins/';
const SITE = {
  'site.yaml': 'pdfs: { attach: true, thumbnails: true }',
  'publications/a.bib': entry('tides', TIDES) + entry('moss', 'Counting Moss'),
  'publications/x.pdf': paperPdf(TIDES),
};

afterEach(() => vi.restoreAllMocks());

/** Each form draws the next ten times. */
function endless() {
  const form = (at) =>
    stream('/X Do '.repeat(10), `/Subtype /Form /BBox [0 0 9 9] /Resources << /XObject << /X ${at + 6} 0 R >> >>`);
  const objects = [...Array.from({ length: 12 }, (_, at) => form(at)), stream('', '/Subtype /Form /BBox [0 0 9 9]')];
  return rawPdf('/X Do', { objects, resources: '/XObject << /X 5 0 R >>' });
}

/** Its one form inflates to 900 MB. */
function inflating() {
  const block = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH }).toString('latin1');
  const bytes = `\x78\x9c${block.repeat(900)}`;
  const form = `<< /Subtype /Form /BBox [0 0 9 9] /Filter /FlateDecode /Length ${bytes.length} >>\nstream\n${bytes}\nendstream`;
  return rawPdf('/X Do', { objects: [form], resources: '/XObject << /X 5 0 R >>' });
}

describe('a PDF that cannot be read costs that file alone', () => {
  async function expectAlone(root, cause) {
    const { files, diagnostics } = await openFolder(root);
    expect([...files.keys()].filter((path) => path.endsWith('.pdf'))).toEqual([`${FOLDER}paper.pdf`]);
    expect(diagnostics.filter(({ file }) => file.endsWith('moss.pdf'))).toMatchObject([
      { code: 'unattached-pdf', message: expect.stringContaining(cause) },
    ]);
  }
  const lock = `<< /Filter /Standard /V 1 /R 2 /P -4 /O (${'o'.repeat(32)}) /U (${'u'.repeat(32)}) >>`;

  test.for([
    ['empty', () => '', 'is not a PDF'],
    ['damaged', () => '%PDF-1.4\n1 0 obj\n%%EOF', 'damaged'],
    ['a web page', () => '<!doctype html><p>Sign in', 'is not a PDF'],
    ['cut short', () => paperPdf('Counting Moss').subarray(0, -30), 'cut short'],
    ['encrypted', () => pdf(['Moss'], { objects: [lock], trailer: '/Encrypt 5 0 R /ID [(a) (a)]' }), 'encrypted'],
    ['kept in LFS', () => 'version https://git-lfs.github.com/spec/v1\n', 'git lfs pull'],
    ['too much for memory', inflating, '500 MB of memory'],
  ])('%s', ([, make, cause]) => expectAlone(siteWith({ ...SITE, 'publications/moss.pdf': make() }), cause));

  test('huge', async () => {
    const root = siteWith({ ...SITE, 'publications/moss.pdf': paperPdf('Counting Moss') });
    truncateSync(join(root, 'content/publications/moss.pdf'), PDF_LIMITS.fileBytes + 1);
    await expectAlone(root, 'larger than 100 MB');
  });

  test('endless, and it is not waited for twice', async () => {
    const root = siteWith({ ...SITE, 'publications/moss.pdf': endless() });
    const deadlines = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.timeout(500));
    await expectAlone(root, 'more than 20 seconds');
    deadlines.mockClear();
    await expectAlone(root, 'more than 20 seconds');
    expect(deadlines).not.toHaveBeenCalled();
  });
});

test('a script in a PDF does not run', async () => {
  const catalog = '/OpenAction << /S /JavaScript /JS (while \\(true\\) {}) >>';
  const { files } = await openFolder(siteWith({ ...SITE, 'publications/x.pdf': pdf([TIDES], { catalog }) }));
  expect([...files.keys()]).toEqual(expect.arrayContaining([`${FOLDER}paper.pdf`, `${FOLDER}thumbnail.webp`]));
});

test('a site with no PDFs gives PDFium no work', async () => {
  const jobs = vi.spyOn(Tinypool.prototype, 'run');
  await openFolder(siteWith({ 'site.yaml': SITE['site.yaml'], 'publications/a.bib': SITE['publications/a.bib'] }));
  expect(jobs).not.toHaveBeenCalled();
});

describe('thumbnails', () => {
  const picturesOf = async (root) =>
    Object.fromEntries(
      filesOf((await openFolder(root)).site).flatMap((file) =>
        'base64' in file ? [[basename(file.path), Buffer.from(file.base64, 'base64')]] : [],
      ),
    );

  test('show the first page, in its colours', async () => {
    const redTop = rawPdf('1 0 0 rg 0 400 595 442 re f');
    const root = siteWith({
      ...SITE,
      'publications/x.pdf': redTop,
      'papers/a.mdx': mdx('paper: tides', 'pdf: publications/x.pdf'),
    });
    const { 'thumbnail.webp': thumbnail, 'figure.webp': figure } = await picturesOf(root);
    expect(await sharp(thumbnail).metadata()).toMatchObject({ width: 280, height: 200 });
    expect(await sharp(figure).metadata()).toMatchObject({ width: 509, height: 720 });
    expect((await sharp(thumbnail).stats()).dominant).toEqual({ r: 248, g: 8, b: 8 });
  });

  test('are the same cached, cold, or after the cache is damaged, and follow their PDF', async () => {
    const root = siteWith(SITE);
    const cold = await picturesOf(root);
    const jobs = vi.spyOn(Tinypool.prototype, 'run');
    expect(await picturesOf(root)).toEqual(cold);
    expect(jobs).not.toHaveBeenCalled();
    const cache = join(root, CACHE_FOLDER, 'pdf-thumbnails');
    writeFileSync(cache, readFileSync(cache).subarray(0, 200));
    expect(await picturesOf(root)).toEqual(cold);
    rmSync(join(root, CACHE_FOLDER), { recursive: true });
    expect(await picturesOf(root)).toEqual(cold);
    writeFileSync(join(root, 'content/publications/x.pdf'), paperPdf(TIDES.toUpperCase()));
    expect((await picturesOf(root))['thumbnail.webp']).not.toEqual(cold['thumbnail.webp']);
  });

  test.for([
    ['without the setting', { 'site.yaml': 'pdfs: { attach: true }' }],
    ['for a paper whose image is removed', { 'papers/a.mdx': mdx('paper: tides', 'image:') }],
    [
      'for a paper with an image',
      {
        'publications/a.bib': entry('tides', TIDES, 'preview = {a.svg},'),
        'files/a.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      },
    ],
  ])('are not made %s', async ([, content]) => expect(await picturesOf(siteWith({ ...SITE, ...content }))).toEqual({}));

  test('a named PDF that gives none is published all the same', async () => {
    const content = { 'files/moss.pdf': '%PDF', 'papers/a.mdx': mdx('paper: moss', 'pdf: moss.pdf') };
    const { files, diagnostics } = await openFolder(siteWith({ ...SITE, ...content }));
    expect([...files.keys()].filter((path) => path.startsWith('/papers/counting-moss/'))).toEqual([
      '/papers/counting-moss/cite.bib',
      '/papers/counting-moss/paper.pdf',
    ]);
    expect(diagnostics.at(-1).message).toBe('"moss.pdf" gives no thumbnail: it is cut short, or is not a PDF.');
  });
});

test('explain says what is attached and why', async () => {
  const root = siteWith({ ...SITE, 'publications/slides.pdf': paperPdf(TIDES) });
  const { stdout } = await offprint('explain', 'tides', '--dir', root);
  expect(stdout).toContain(`PDFs that are attached\n  content/publications/x.pdf: It is "${TIDES}", by the title on`);
  expect(stdout).toContain('PDFs that are not attached\n  content/publications/slides.pdf: It seems to be slides');
  expect(stdout).toMatch(/links +pdf .*\n +from content\/publications\/x\.pdf/);
});
