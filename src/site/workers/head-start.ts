import { noop } from 'es-toolkit/function';
import { editionOf } from '../../search/edition.ts';
import type { Site } from '../collections/site.ts';
import { referenceInput } from './inputs.ts';
import { inWorker } from './results.ts';

/** Starts the long jobs while Astro is still storing and bundling. The route that needs one hears if it failed. */
export function startJobs(site: Site): void {
  inWorker('indexSearch', editionOf(site)).catch(noop);
  for (const paper of site.works) inWorker('formatReference', referenceInput(paper, site)).catch(noop);
}
