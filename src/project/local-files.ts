import { realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { unescape } from 'node:querystring';
import type { Member } from '../catalog/declarations.ts';
import { type Catalog, placeOf } from '../catalog/model.ts';
import type { Link } from '../formats/record.ts';
import { diagnose } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { ATTACHMENT } from './files.ts';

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
const DOWNLOAD = new RegExp(`(?!\\.svg$)${ATTACHMENT.source}|\\.(?:zip|gz|tgz|csv|txt|ps)$`, 'i');

export function isInside(folder: string, location: string): boolean {
  const path = relative(folder, location);
  return path !== '..' && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** A source may come from anyone, so only documents and images inside content/ and public/ can be published. */
function locate(root: string, path: string, namedIn: string, allowed: RegExp): string | undefined {
  const isPublishable = (location: string): boolean => {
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
  };
  const candidates = [dirname(namedIn), ...SEARCHED].flatMap((folder) =>
    [path, unescape(path)].map((spelling) => join(root, folder, spelling)),
  );
  return allowed.test(path) ? candidates.find(isPublishable) : undefined;
}

/** Finds the files that papers and members name. A link to a missing one is reported and removed. */
export function resolveLocalFiles(root: string, { works, people, diagnostics }: Catalog): LocalFiles {
  const files: LocalFiles = new Map();
  for (const work of works) {
    work.facts.links &&= work.facts.links.filter((link) => {
      if (!link.from) {
        if (link.kind === 'image')
          diagnostics.push(
            diagnose(
              'missing-file',
              placeOf(work),
              `The image ${quote(link.target)} is on another site. Save a copy in content/files/ and name that.`,
            ),
          );
        return link.kind !== 'image';
      }
      const location = locate(root, link.target, link.from.file, link.kind === 'image' ? IMAGE : DOWNLOAD);
      if (location) files.set(link, location);
      else
        diagnostics.push(
          diagnose('missing-file', link.from, `The ${link.kind} ${quote(link.target)} is not in content/ or public/.`),
        );
      return location !== undefined;
    });
  }
  for (const { member } of people) {
    if (!member?.photo) continue;
    const location = locate(root, member.photo, member.file, IMAGE);
    if (location) files.set(member, location);
    else
      diagnostics.push(
        diagnose('missing-file', member, `The photo ${quote(member.photo)} is not an image in content/ or public/.`),
      );
  }
  return files;
}
