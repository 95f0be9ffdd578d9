/** A line of print. */
export interface Line {
  text: string;
  /** Of most of its letters, in points. Zero for a line that runs up the margin, as arXiv's stamp does. */
  size: number;
  /** Of its baseline, in points from the foot of the page. */
  height: number;
}

/** The first page of a PDF. Its lines are in the order of the file, and a scan has none. */
export interface FirstPage {
  width: number;
  height: number;
  lines: Line[];
}

/** A drawing of a page, with four bytes a pixel. */
export interface Bitmap {
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** A PDF past these is not read. docs/pdfs.md lists them. */
export const PDF_LIMITS = {
  fileBytes: 100_000_000,
  memoryBytes: 500_000_000,
  seconds: 20,
} as const;
