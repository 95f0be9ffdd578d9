import { toCitable } from '../../cite/citable.ts';
import type { Paper, Site } from '../collections/site.ts';
import { asCited } from '../kinds/publications/abridged.ts';
import type * as jobs from './jobs.ts';

export function referenceInput(paper: Paper, site: Site): Parameters<typeof jobs.formatReference>[0] {
  return { item: toCitable(asCited(paper, site)), style: site.settings.styleXml ?? site.settings.citationStyle };
}
