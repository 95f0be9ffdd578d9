import type { Size } from '../../project/pictures.ts';

export type Contents = string | Uint8Array;
export type PictureSize = Size & { position?: string };

/** A file of the site that needs no template: a text, ready bytes, or a file of the maintainer's, which may be a picture to resize. */
export type FileEntry = { path: string } & (
  { contents(): string } | { base64: string } | { location: string; size?: PictureSize }
);
