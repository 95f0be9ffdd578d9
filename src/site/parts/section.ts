import { isInGroup } from '../../catalog/model.ts';
import type { SECTIONS } from '../../project/settings.ts';
import type { Site } from '../collections/site.ts';

export type SectionName = (typeof SECTIONS)[number];

export function hasContent(name: SectionName, site: Site): boolean {
  if (name === 'people') return site.people.some(isInGroup);
  return { ...site, papers: site.works }[name].length > 0;
}

/** A free page of the same name introduces a built-in section, and names it. */
export function sectionOf(
  name: SectionName,
  { pages, t }: Site,
): { title: string; description?: string; body?: string } {
  const introduction = pages.find(({ path }) => path === `/${name}/`);
  return {
    title: introduction?.title ?? t(`${name}.title`),
    description: introduction?.description,
    body: introduction?.bodyFile,
  };
}
