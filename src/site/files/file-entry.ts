import type { Size } from '../../project/pictures.ts';

export type Contents = string | Uint8Array;
/** With `top`, a picture is scaled to the width, and that many rows are cut off above. */
export type PictureSize = Size & { top?: number };

/** A file of the site that needs no template: a text, ready bytes, or a file of the maintainer's, which may be a picture to resize. */
export type FileEntry = { path: string } & (
  { contents(): string } | { base64: string } | { location: string; size?: PictureSize }
);
