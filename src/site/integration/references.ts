import type { CslItem } from '../../cite/csl.ts';
import type { Site } from '../site.ts';

export function citationStyleOf({ context: { project } }: Site): string {
  return project.styleXml ?? project.settings.citationStyle;
}

/** The items in the CSL-JSON of a paper's page. */
export function itemsIn(csl: string): CslItem[] {
  return JSON.parse(csl) as CslItem[];
}
