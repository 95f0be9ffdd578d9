import { isCorrected } from '../../catalog/corrections.ts';
import type { Work } from '../../catalog/model.ts';
import type { Link } from '../../formats/record.ts';
import { openCache } from '../../support/cache.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import { PDF } from '../files.ts';
import { type Size, THUMBNAIL_SIZE } from '../pictures.ts';
import type { Project } from '../project.ts';
import { type Make, openPdfs } from './reader.ts';

/** WebP pictures of a first page: the whole for the paper's page, and the top for its row. */
type Pictures = Record<'figure' | 'thumbnail', Size & { base64: string }>;

export interface Thumbnails extends Pictures {
  /** Of the PDF. */
  location: string;
}

const SIDE = 720;
const THUMBNAIL = { ...THUMBNAIL_SIZE, position: 'top' };

/** For each paper that has a local PDF, and no image among `pictures`. */
export async function makeThumbnails(
  { root, settings, catalog, localFiles }: Project,
  pictures: Map<string, Size>,
  diagnostics: Diagnostic[],
): Promise<Map<Work, Thumbnails>> {
  const locationOf = (link: Link): string => localFiles.get(link) ?? '';
  const wanted = (settings.pdfs.thumbnails ? catalog.works : []).flatMap((work) => {
    const { links = [] } = work.facts;
    const pdf = links.find((link) => link.kind === 'pdf' && PDF.test(locationOf(link)));
    const hasImage = isCorrected(work, 'image') || links.some((link) => pictures.has(locationOf(link)));
    return pdf?.from && !hasImage ? { work, target: pdf.target, from: pdf.from, location: locationOf(pdf) } : [];
  });
  const thumbnails = new Map<Work, Thumbnails>();
  if (wanted.length === 0) return thumbnails;
  for (const each of await openPdfs(wanted, picturesOf, openCache(root, 'pdf-thumbnails'))) {
    if ('value' in each) thumbnails.set(each.work, { ...each.value, location: each.location });
    else
      diagnostics.push(
        diagnose('missing-file', each.from, `${quote(each.target)} gives no thumbnail: ${each.problem}.`),
      );
  }
  return thumbnails;
}

const picturesOf: Make<Pictures> = async (bytes, run) => {
  const { rgba, ...size } = await run('drawFirstPage', { bytes, side: SIDE });
  // Most sites have no images, and need not wait for sharp to load.
  const { default: sharp } = await import('sharp');
  const pictureOf = async (resize: Size): Promise<Pictures['figure']> => {
    const page = sharp(rgba, { raw: { ...size, channels: 4 } }).removeAlpha();
    const webp = await page.resize(resize).webp({ quality: 60 }).toBuffer();
    return { width: resize.width, height: resize.height, base64: webp.toString('base64') };
  };
  return { figure: await pictureOf(size), thumbnail: await pictureOf(THUMBNAIL) };
};
