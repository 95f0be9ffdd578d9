import { join, relative } from 'node:path';
import type { Member } from '../../catalog/declarations.ts';
import type { Link } from '../../formats/record.ts';
import { type Size, THUMBNAIL_SIZE } from '../../project/pictures.ts';
import type { Source } from '../collections/entry.ts';
import type { Picture } from '../props.ts';
import type { FileEntry, PictureSize } from './file-entry.ts';

/** A file of the maintainer's that is published in the folder of the page that shows it. */
export interface LocalFile {
  name: string;
  /** From the site's root. */
  from: string;
  /** For a picture, the size to make it. */
  size?: PictureSize;
  /** For a picture that was made of it on loading, as of a PDF, the picture's bytes. */
  base64?: string;
}

function inside({ width, height }: Size, box: Size, largestScale = Infinity): Size {
  const scale = Math.min(largestScale, box.width / width, box.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

const CARD = { width: 680, height: 380 };
const PORTRAIT = { width: 360, height: 360 };
/** A picture of quite another shape is often a logo or a diagram, which a cut would spoil. */
const cropsWell = ({ width, height }: Size): boolean => width / height > 1.3 && width / height < 2;

/** Twice the size at which each is shown. */
const SIZES = {
  figure: (size) => inside(size, { width: 1400, height: 1000 }, 1),
  thumbnail: (size) => inside(size, THUMBNAIL_SIZE),
  // In a tall photo, the head is above the middle, with some room over it.
  portrait: ({ width, height }) => ({
    ...PORTRAIT,
    top: height > width ? Math.floor((PORTRAIT.width * (height / width - 1)) / 4) : undefined,
  }),
  card: (size) => (cropsWell(size) ? CARD : inside(size, CARD)),
  picture: (size) => inside(size, { width: 1400, height: 900 }, 1),
  logo: (size) => inside(size, { width: 352, height: 112 }),
  favicon: (size) => inside(size, { width: 96, height: 96 }),
} satisfies Record<string, (original: Size) => LocalFile['size']>;

export function localFile(name: string, location: string, { root }: Source): LocalFile {
  return { name, from: relative(root, location) };
}

/** The pictures to make of one image, in some folder of the site. There are none of one that could not be read. */
export function picturesOf<Use extends keyof typeof SIZES>(
  namedBy: Link | Member | undefined,
  uses: Use[],
  folder: string,
  alt: string,
  source: Source,
): Partial<Record<Use, Picture>> & { files: LocalFile[] } {
  const location = namedBy && source.localFiles.get(namedBy);
  const original = source.pictures.get(location ?? '');
  const made =
    location && original
      ? uses.map((use) => ({
          use,
          name: `${use}.${use === 'favicon' ? 'png' : 'webp'}`,
          size: SIZES[use](original),
          location,
        }))
      : [];
  const pictures = Object.fromEntries(
    made.map(({ use, name, size }) => [
      use,
      { src: source.addresses.href(folder + name), width: size.width, height: size.height, alt },
    ]),
  );
  const files = made.map((each) => ({ ...localFile(each.name, each.location, source), size: each.size }));
  return { ...(pictures as Partial<Record<Use, Picture>>), files };
}

export function localFileEntries(folder: string, files: LocalFile[], root: string): FileEntry[] {
  return files.map(({ name, from, size, base64 }) => ({
    path: folder + name,
    ...(base64 ? { base64 } : { location: join(root, from), size }),
  }));
}
