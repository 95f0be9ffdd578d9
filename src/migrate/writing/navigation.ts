import { uniqBy } from 'es-toolkit/array';
import { slug as idOfHeading } from 'github-slugger';
import { slugify } from '../../text/fold.ts';
import { type MenuItem, type OldSite, type Section, SECTIONS } from '../model.ts';
import { blocksOf, headingLevel, htmlOf, wordsIn } from '../reading/html.ts';
import { asLabel, namesSomePeople, sectionNamed } from '../reading/vocabulary.ts';
import type { Links } from './links.ts';

/** One person alone is on the home page. */
const hasPage = (site: OldSite, section: Section): boolean =>
  site[section === 'papers' ? 'sources' : section].length > Number(section === 'people');

/** A site of one page has its parts in the menu. Those that kept their headings can still be reached. */
function partOfHome(site: OldSite, { label, link }: MenuItem): string | undefined {
  const names = [label, link];
  // Offprint's own page takes the place of a list.
  const section = names.map(sectionNamed).find(Boolean);
  if (section && hasPage(site, section)) return `/${section}/`;
  const blocks = blocksOf(site.pages.find(({ slug }) => slug === 'index')?.html ?? '').filter(headingLevel);
  const headings = blocks.map(wordsIn);
  const wanted = names.map(slugify);
  // "About" may lead to "About us".
  const heading =
    headings[blocks.findIndex((block) => htmlOf(block).includes(` id="${link.split('#')[1]}"`))] ??
    headings.find((each) => wanted.includes(slugify(each))) ??
    headings.find((each) => slugify(each).startsWith(`${slugify(label)}-`));
  return heading && `/#${idOfHeading(heading)}`;
}

/** The old menu's links, as the new site has them. */
export function menuOf(site: OldSite, links: Links): MenuItem[] {
  const dropdowns = new Set(site.menu.map(({ under }) => under));
  return site.menu.flatMap((item) => {
    const { label, link } = item;
    // The link that opens a dropdown is its first, if it leads anywhere.
    const opens = !item.under && dropdowns.has(label);
    if (!label || (opens && link === '#')) return [];
    const under = opens ? label : item.under;
    const target = /^\/?#/.test(link) ? partOfHome(site, item) : links.follow(link);
    if (!target || target === '/' || target.startsWith('mailto:')) return [];
    return { label: asLabel(label), link: target, under: under && asLabel(under) };
  });
}

/** Lists such as "Journals" and "Conferences" are now one, and the page of people shows everyone. */
function renamed(item: MenuItem, menu: MenuItem[]): MenuItem | Section {
  const { label, link, under } = item;
  const isFolded = menu.some((other) => other !== item && other.link === link && other.under === under);
  const isTooNarrow = link === '/people/' && namesSomePeople(label);
  if ((isFolded || isTooNarrow) && under && sectionNamed(under) && !namesSomePeople(under))
    return { ...item, label: under };
  return isTooNarrow ? 'people' : item;
}

/** The `navigation` of site.yaml: each link once, and then the sections that the old menu lacked. */
export function navigationOf(site: OldSite, menu: MenuItem[]): (MenuItem | Section)[] {
  const entries = uniqBy(menu, ({ link }) => link).map((item) => renamed(item, menu));
  const countUnder = (name: string | undefined): number =>
    entries.filter((entry) => typeof entry === 'object' && entry.under === name).length;
  return [
    // A dropdown of one link is that link.
    ...entries.map((entry) =>
      typeof entry === 'object' && countUnder(entry.under) === 1 ? { ...entry, under: undefined } : entry,
    ),
    ...SECTIONS.filter((section) => hasPage(site, section) && !menu.some(({ link }) => link === `/${section}/`)),
  ];
}
