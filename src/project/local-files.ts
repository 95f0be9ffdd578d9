import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape } from 'node:querystring';
import type { Member } from '../catalog/declarations.ts';
import { type Catalog, type MergedWork, placeOf } from '../catalog/model.ts';
import type { Link } from '../formats/record.ts';
import { unique } from '../support/collections.ts';
import { diagnose, type Place } from '../support/diagnostic.ts';
import { isInside } from '../support/paths.ts';
import { quote } from '../support/phrases.ts';
import { ATTACHMENT, isLfsPointer, LFS_POINTER } from './files.ts';

/** Where on disk the file of each local link, and each member's photo, is. */
export type LocalFiles = Map<Link | Member, string>;

/** After the folder of the file that names it. The last are where al-folio keeps them. */
const SEARCHED = [
  'content',
  'content/files',
  'public',
  '',
  'public/assets/pdf',
  'public/assets/img/publication_preview',
];
const IMAGE = /\.(?:png|jpe?g|webp|avif|gif|svg)$/i;
/** An SVG can hold scripts, so it is published only as a picture made from it. */
const DOWNLOAD = new RegExp(`(?!\\.svg$)${ATTACHMENT.source}|\\.(?:csv|txt)$`, 'i');

/** A source or a symbolic link may come from anyone, so only what is really in content/ or public/ is published. */
export function isSiteFile(root: string, location: string): boolean {
  try {
    const real = realpathSync(location);
    return (
      statSync(real).isFile() &&
      ['content', 'public'].some(
        (folder) => isInside(join(root, folder), location) && isInside(realpathSync(join(root, folder)), real),
      )
    );
  } catch {
    return false;
  }
}

/** Every file that a path may mean, best first. */
function locate(root: string, path: string, namedAt: Place): string[] {
  const candidates = [dirname(namedAt.file), ...SEARCHED].flatMap((folder) =>
    [path, unescape(path)].map((spelling) => join(root, folder, spelling)),
  );
  return unique(candidates).filter((location) => existsSync(location) && isSiteFile(root, location));
}

/** The files that a work's records and corrections name, whether or not the work shows them. */
export function filesNamedBy(
  root: string,
  { records, corrections }: Pick<MergedWork, 'records' | 'corrections'>,
): string[] {
  const links = [...records.map(({ facts }) => facts), ...corrections].flatMap((each) => each.links ?? []);
  return unique(links.flatMap(({ target, from }) => (from ? locate(root, target, from) : [])));
}

/** Finds the files that papers and members name, and some `images`. A link to one that cannot be published is reported and removed. */
export function resolveLocalFiles(root: string, { works, people, diagnostics }: Catalog, images: Link[]): LocalFiles {
  const files: LocalFiles = new Map();
  const resolve = (owner: Link | Member, kind: string, path: string, namedAt: Place): boolean => {
    const [location] = locate(root, path, namedAt);
    const problem = problemOf(kind, path, location);
    if (problem) diagnostics.push(diagnose('missing-file', namedAt, `The ${kind} ${quote(path)} ${problem}.`));
    else if (location) files.set(owner, location);
    return !problem;
  };
  for (const work of works) {
    work.facts.links &&= work.facts.links.filter((link) => {
      const isAddress = !link.from && link.kind !== 'image';
      return isAddress || resolve(link, link.kind, link.target, link.from ?? placeOf(work));
    });
  }
  for (const { member } of people) if (member?.photo) resolve(member, 'photo', member.photo, member);
  for (const image of images) if (image.from) resolve(image, 'image', image.target, image.from);
  return files;
}

function problemOf(kind: string, path: string, location: string | undefined): string | undefined {
  if (path.includes('://')) return 'is on another site. Save a copy in content/files/ and name that';
  if (!location) return 'is not in content/ or public/';
  if (kind === 'image' || kind === 'photo') {
    if (!IMAGE.test(path)) return 'is not an image';
  } else if (!DOWNLOAD.test(path)) return 'is of a kind that is not published. Put it in a .zip, or give its address';
  return isLfsPointer(location) ? LFS_POINTER : undefined;
}
