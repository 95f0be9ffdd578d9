import { isInGroup } from '../../catalog/model.ts';
import { pathOfEntry, type SECTIONS } from '../../project/settings.ts';
import type { Site } from '../collections/site.ts';

export type SectionName = (typeof SECTIONS)[number];

export function hasContent(name: SectionName, site: Site): boolean {
  if (name === 'people') return site.people.some(isInGroup);
  return { ...site, papers: site.works }[name].length > 0;
}

/** A free page of the same name introduces a built-in section, and names it. Otherwise its label in the navigation does. */
export function sectionOf(
  name: SectionName,
  { pages, settings, t }: Site,
): { title: string; description?: string; body?: string } {
  const introduction = pages.find(({ path }) => path === `/${name}/`);
  const entry = settings.navigation?.find((each) => pathOfEntry(each) === `/${name}/`);
  return {
    title: introduction?.title ?? (typeof entry === 'object' ? entry.label : t(`${name}.title`)),
    description: introduction?.description,
    body: introduction?.bodyFile,
  };
}
