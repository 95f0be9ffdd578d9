import { uniqBy } from 'es-toolkit/array';
import { unique } from '../../support/collections.ts';
import { type MenuItem, type OldSite, SECTIONS } from '../model.ts';
import { footerSettings } from './footer.ts';
import { asLabel, namesSomePeople } from '../reading/vocabulary.ts';
import type { Links } from './links.ts';

/** What the templates come with. */
const SAMPLE =
  /example\.(?:com|org)|alshedivat|allanlab\b|academicpages|whitespace theme|engaging 1-3 sentence|^(?:personal|lab) description$|^An amazing website|^Academic(?: webpage)?$|^Write an awesome/i;
const real = (text: string | undefined): string | undefined => (SAMPLE.test(text ?? '') ? undefined : text);

/** Offprint's page of people shows everyone. */
const fitsItsPage = ({ label, link }: MenuItem): boolean => link !== '/people/' || !namesSomePeople(label);

export function settingsOf(site: OldSite, links: Links): Record<string, unknown> {
  const menu = site.menu.flatMap(({ label, link }) => {
    const target = label && !link.startsWith('#') ? links.follow(link) : undefined;
    return target && target !== '/' && !target.startsWith('mailto:') ? [{ label: asLabel(label), link: target }] : [];
  });
  const logo = links.keep(site.images.logo, 'content/logo');
  const counts = { ...site, papers: site.sources };
  // One person alone is on the home page.
  const unlisted = SECTIONS.filter(
    (section) =>
      counts[section].length > Number(section === 'people') && !menu.some(({ link }) => link === `/${section}/`),
  );
  return {
    title: site.title,
    description: real(site.description),
    url: real(site.hosting.urls[0])?.replace(/^(?!http).*|^https?:\/\/(?=https?:)/s, ''),
    language: site.language?.replace('_', '-').replace(/^en(?:-US)?$/i, ''),
    logo,
    logoReplacesTitle: (logo && site.logoReplacesTitle) || undefined,
    favicon: links.keep(site.images.favicon, 'content/favicon'),
    picture: links.keep(site.images.picture, 'content/picture'),
    groups: unique(site.people.map(({ details }) => details.group)),
    footer: footerSettings(site.footer, menu, links),
    navigation: [...uniqBy(menu, ({ link }) => link).map((item) => (fitsItsPage(item) ? item : 'people')), ...unlisted],
  };
}
