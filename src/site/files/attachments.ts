import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import type { ResizeOptions } from 'sharp';
import type { Person, Work } from '../../catalog/model.ts';
import type { Link } from '../../formats/record.ts';
import type { Project } from '../../project/project.ts';
import { diagnose, type Place } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';
import type { Addresses } from '../model/addresses.ts';
import type { Picture } from '../model/types.ts';
import type { FileEntry } from './types.ts';

/** Twice the size at which each is shown. */
const SIZES = {
  figure: { width: 1400, height: 1000, fit: 'inside', withoutEnlargement: true },
  thumbnail: { width: 280, height: 200, fit: 'inside' },
  portrait: { width: 288, height: 288, fit: 'cover' },
} satisfies Record<string, ResizeOptions>;

type Use = keyof typeof SIZES;

/** The maintainer's own files, each published in the folder of its paper or person. */
export class Attachments {
  readonly files: FileEntry[] = [];
  /** The path in the site of each link to a local file. */
  readonly downloads = new Map<Link, string>();
  private readonly pictures = new Map<string, Picture>();
  private readonly project: Project;

  private constructor(project: Project) {
    this.project = project;
  }

  static async of(project: Project): Promise<Attachments> {
    const attachments = new Attachments(project);
    for (const work of project.catalog.works) if (work.facts.links) await attachments.addPaper(work, work.facts.links);
    for (const { path, member } of project.catalog.people) {
      const photo = member && project.localFiles.get(member);
      if (photo) await attachments.addPictures(path, photo, ['portrait'], '', member);
    }
    return attachments;
  }

  picture({ path }: Work | Person, use: Use, addresses: Addresses): Picture | undefined {
    const picture = this.pictures.get(path + use);
    return picture && { ...picture, src: addresses.href(picture.src) };
  }

  private async addPaper(work: Work, links: Link[]): Promise<void> {
    const names: string[] = [];
    for (const link of links) {
      const location = this.project.localFiles.get(link);
      if (!location || !link.from || (link.kind === 'image' && this.pictures.has(`${work.path}figure`))) continue;
      if (link.kind === 'image') {
        const alt = work.corrections.findLast(({ imageAlt }) => imageAlt)?.imageAlt ?? '';
        await this.addPictures(work.path, location, ['figure', 'thumbnail'], alt, link.from);
        continue;
      }
      const name = link.kind === 'pdf' ? 'paper' : link.kind;
      const copy = names.filter((earlier) => earlier === name).length + 1;
      const extension = /\.tar\.gz$/i.exec(location)?.[0] ?? extname(location);
      const path = `${work.path}${name}${copy > 1 ? `-${copy}` : ''}${extension.toLowerCase()}`;
      names.push(name);
      this.downloads.set(link, path);
      this.files.push([path, () => readFile(location)]);
    }
  }

  private async addPictures(folder: string, location: string, uses: Use[], alt: string, namedAt: Place): Promise<void> {
    // Most sites have no images, and need not wait for sharp to load.
    const { default: sharp } = await import('sharp');
    try {
      for (const use of uses) {
        const { data, info } = await sharp(await readFile(location))
          .autoOrient()
          .resize(SIZES[use])
          .webp()
          .toBuffer({ resolveWithObject: true });
        const src = `${folder}${use}.webp`;
        this.pictures.set(folder + use, { src, width: info.width, height: info.height, alt });
        this.files.push([src, () => data]);
      }
    } catch (error) {
      this.project.catalog.diagnostics.push(
        diagnose('missing-file', namedAt, `Its image cannot be read: ${messageOf(error)}.`),
      );
    }
  }
}
