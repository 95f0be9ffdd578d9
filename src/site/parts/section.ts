import { hasProfile } from '../../catalog/model.ts';
import { pathOfEntry, type SECTIONS } from '../../project/settings.ts';
import type { Site } from '../collections/site.ts';

export type SectionName = (typeof SECTIONS)[number];

export function hasContent(name: SectionName, site: Site): boolean {
  if (name === 'people') return site.people.some(hasProfile);
  return { ...site, papers: site.works }[name].length > 0;
}

/** A free page of the same name introduces a built-in section, and may name it. Otherwise its label in the navigation does. */
export function sectionOf(
  name: SectionName,
  { pages, settings, t }: Site,
): { title: string; description?: string; body?: string } {
  const introduction = pages.find(({ path }) => path === `/${name}/`);
  const entry = settings.navigation?.find((each) => pathOfEntry(each) === `/${name}/`);
  const label = typeof entry === 'object' ? entry.label : t(`${name}.title`);
  return {
    title: introduction?.hasOwnTitle ? introduction.title : label,
    description: introduction?.description,
    body: introduction?.bodyFile,
  };
}
