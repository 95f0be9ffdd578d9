import { z } from 'zod';

/** `pdfs` in site.yaml. Both are off unless asked for, so that no site publishes a file by surprise. */
export const pdfSettings = z
  .strictObject({
    attach: z.boolean().default(false).describe('Publish each PDF in content/publications/ with the paper that it is.'),
    thumbnails: z.boolean().default(false).describe("Show a PDF's first page for a paper that has no image."),
  })
  .prefault({})
  .describe('What is done with PDFs.');
