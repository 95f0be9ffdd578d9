import { z } from 'zod';

/** `lists` in site.yaml. */
export const listSettings = z.strictObject({}).prefault({}).describe('How the built-in lists show their papers.');
