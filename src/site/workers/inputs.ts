import { toCsl } from '../../cite/csl.ts';
import type { Paper, Site } from '../collections/site.ts';
import type * as jobs from './jobs.ts';

export function referenceInput(paper: Paper, { settings }: Site): Parameters<typeof jobs.formatReference>[0] {
  return { item: toCsl(paper), style: settings.styleXml ?? settings.citationStyle };
}
