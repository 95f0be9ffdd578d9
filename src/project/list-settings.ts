import { z } from 'zod';
import { NUMBERINGS, SHOWINGS } from '../cite/lists/groups.ts';

/** `lists` in site.yaml. */
export const listSettings = z
  .strictObject({
    groupBy: z.enum(['year', 'type']).default('year').describe('The headings that the papers stand under.'),
    numbering: z.enum(NUMBERINGS).optional().describe('Numbers the papers, from 1 up or down to 1.'),
    show: z.enum(SHOWINGS).default('rows').describe('"references" shows each paper in the citation style.'),
  })
  .prefault({})
  .describe('How the built-in lists show their papers.');
