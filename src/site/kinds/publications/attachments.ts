import { extname } from 'node:path';
import type { Work } from '../../../catalog/model.ts';
import type { LinkKind } from '../../../formats/record.ts';
import { groupBy } from '../../../support/collections.ts';
import type { Source } from '../../collections/entry.ts';
import { type LocalFile, localFile, picturesOf } from '../../files/local.ts';
import type { Picture } from '../../props.ts';

/** What a paper links to, and the maintainer's own files that are published in its folder. */
export interface Attachments {
  links: { kind: LinkKind; href: string; isLocal: boolean }[];
  figure?: Picture;
  thumbnail?: Picture;
  files: LocalFile[];
}

export function attachmentsOf(work: Work, source: Source): Attachments {
  const attachments: Attachments = { links: [], ...firstPageOf(work, source) };
  for (const [kind, links] of groupBy(work.facts.links ?? [], (link) => link.kind)) {
    const locations = links.flatMap((link) => source.localFiles.get(link) ?? []);
    if (kind === 'image') {
      const alt = work.corrections.findLast(({ imageAlt }) => imageAlt)?.imageAlt ?? '';
      const image = links.find((link) => source.pictures.has(source.localFiles.get(link) ?? ''));
      const { files, ...pictures } = picturesOf(image, ['figure', 'thumbnail'], work.path, alt, source);
      Object.assign(attachments, pictures).files.push(...files);
      continue;
    }
    for (const link of links) {
      const location = source.localFiles.get(link);
      const href = location
        ? source.addresses.href(work.path + nameOf(kind, locations.indexOf(location), location))
        : link.target;
      attachments.links.push({ kind, href, isLocal: location !== undefined });
    }
    attachments.files.push(
      ...Array.from(filesOf(kind, locations), ([name, location]) => localFile(name, location, source)),
    );
  }
  return attachments;
}

function firstPageOf(work: Work, source: Source): Omit<Attachments, 'links'> {
  const made = source.thumbnails.get(work);
  const shown: Omit<Attachments, 'links'> = { files: [] };
  if (!made) return shown;
  for (const use of ['figure', 'thumbnail'] as const) {
    const [name, { base64, ...size }] = [`${use}.webp`, made[use]];
    shown[use] = { src: source.addresses.href(work.path + name), ...size, alt: '' };
    shown.files.push({ ...localFile(name, made.location, source), base64 });
  }
  return shown;
}

function nameOf(kind: LinkKind, at: number, location: string): string {
  const extension = /\.tar\.gz$/i.exec(location)?.[0] ?? extname(location);
  return `${kind === 'pdf' ? 'paper' : kind}${at > 0 ? `-${at + 1}` : ''}${extension.toLowerCase()}`;
}

/** A new source can change their order, so each file also answers to any number that no other has taken. */
function filesOf(kind: LinkKind, locations: string[]): Map<string, string> {
  const named = (location: string, at: number): [string, string] => [nameOf(kind, at, location), location];
  const others = locations.flatMap((location) => locations.map((_, at) => named(location, at)));
  return new Map([...others, ...locations.map(named)]);
}
