import { uniqBy } from 'es-toolkit/array';
import { slug as idOfHeading } from 'github-slugger';
import { unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { type MenuItem, type OldSite, type Section, SECTIONS } from '../model.ts';
import { blocksOf, headingLevel, wordsIn } from '../reading/html.ts';
import { asLabel, namesSomePeople, sectionNamed } from '../reading/vocabulary.ts';
import { footerSettings } from './footer.ts';
import type { Links } from './links.ts';

/** What the templates come with. */
const SAMPLE =
  /example\.(?:com|org)|\/\/(?:localhost|127\.0\.0\.1)\b|alshedivat|allanlab\b|academicpages|whitespace theme|engaging 1-3 sentence|^(?:personal|lab|my research group) description\.?$|^Your Name|^An amazing website|^Academic(?: webpage)?$|^Write an awesome/i;
const real = (text: string | undefined): string | undefined => (SAMPLE.test(text ?? '') ? undefined : text);

/** Offprint's page of people shows everyone. */
function fittedToItsPage(item: MenuItem): MenuItem | Section {
  if (item.link !== '/people/' || !namesSomePeople(item.label)) return item;
  return item.under && !namesSomePeople(item.under) && sectionNamed(item.under)
    ? { ...item, label: item.under }
    : 'people';
}

/** One person alone is on the home page. */
const hasPage = (site: OldSite, section: Section): boolean =>
  site[section === 'papers' ? 'sources' : section].length > Number(section === 'people');

/** A site of one page has its parts in the menu. Those that kept their headings can still be reached. */
function partOfHome(site: OldSite, names: string[]): string | undefined {
  // Offprint's own page takes the place of a list.
  const section = names.map(sectionNamed).find(Boolean);
  if (section) return hasPage(site, section) ? `/${section}/` : undefined;
  const headings = blocksOf(site.pages.find(({ slug }) => slug === 'index')?.html ?? '')
    .filter(headingLevel)
    .map(wordsIn);
  const heading = headings.find((each) => names.map(slugify).includes(slugify(each)));
  return heading && `/#${idOfHeading(heading)}`;
}

export const languageTagOf = ({ language }: OldSite): string | undefined =>
  language?.replace('_', '-').replace(/^en(?:-US)?$/i, '');

function menuOf(site: OldSite, links: Links): MenuItem[] {
  const dropdowns = new Set(site.menu.map(({ under }) => under));
  const items = site.menu.flatMap(({ label, link, under = dropdowns.has(label) ? label : undefined }) => {
    const onlyOpens = label === under && link === '#';
    const target = label && !onlyOpens && (/^\/?#/.test(link) ? partOfHome(site, [label, link]) : links.follow(link));
    return target && target !== '/' && !target.startsWith('mailto:')
      ? [{ label: asLabel(label), link: target, under: under && asLabel(under) }]
      : [];
  });
  // Lists such as "Journals" and "Conferences" are now one, which their dropdown names.
  const named = items.map((item) => {
    const isFolded = items.some((other) => other !== item && other.link === item.link && other.under === item.under);
    return item.under && isFolded && sectionNamed(item.under) ? { ...item, label: item.under } : item;
  });
  // A dropdown of one link is that link.
  return uniqBy(named, ({ link }) => link).map((item, _, all) =>
    all.some((other) => other !== item && other.under === item.under) ? item : { ...item, under: undefined },
  );
}

export function settingsOf(site: OldSite, links: Links): Record<string, unknown> {
  const menu = menuOf(site, links);
  const logo = links.keep(site.images.logo, 'content/logo');
  const unlisted = SECTIONS.filter(
    (section) => hasPage(site, section) && !menu.some(({ link }) => link === `/${section}/`),
  );
  return {
    title: site.title,
    description: site.description === site.title ? undefined : real(site.description),
    url: real(site.hosting.urls[0])?.replace(/^(?!http).*|^https?:\/\/(?=https?:)/s, ''),
    language: languageTagOf(site),
    logo,
    logoReplacesTitle: (logo && site.logoReplacesTitle) || undefined,
    favicon: links.keep(site.images.favicon, 'content/favicon'),
    picture: links.keep(site.images.picture, 'content/picture'),
    groups: unique(site.people.map(({ details }) => (details.status ? undefined : details.group))),
    footer: footerSettings(site.footer, menu, links),
    navigation: [...menu.map(fittedToItsPage), ...unlisted],
  };
}
