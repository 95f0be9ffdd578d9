import { table, unique } from '../../support/collections.ts';
import type { OldSite } from '../model.ts';
import type { AbsentPictures } from './absent-pictures.ts';
import { footerSettings } from './footer.ts';
import type { Links } from './links.ts';
import { menuOf, navigationOf } from './navigation.ts';

/** What the templates come with. */
const SAMPLE =
  /example\.(?:com|org)|\/\/(?:localhost|127\.0\.0\.1)\b|alshedivat|allanlab\b|academicpages|whitespace theme|engaging 1-3 sentence|^(?:personal|lab|my research group) description\.?$|^Your Name|^An amazing website|^Academic(?: webpage)?$|^Write an awesome/i;
const CREDIT = / ?Based on \W*folio design\./;
const real = (text: string | undefined): string | undefined => (SAMPLE.test(text ?? '') ? undefined : text);

/** Labs type a country's code for its language's, as al-folio's settings suggest. */
const COUNTRIES = table({ cn: 'zh', jp: 'ja', kr: 'ko' });

export const languageTagOf = ({ language }: OldSite): string | undefined =>
  COUNTRIES.get(language ?? '') ?? language?.replace('_', '-').replace(/^en(?:-US)?$/i, '');

export function settingsOf(site: OldSite, links: Links, absent: AbsentPictures): Record<string, unknown> {
  const menu = menuOf(site, links);
  const { logo: own, remoteLogo } = site.images;
  const logo = links.keep(own ?? (remoteLogo && absent.find(remoteLogo, { file: '_config.yml' })), 'content/logo');
  return {
    title: site.title,
    description: site.description === site.title ? undefined : real(site.description?.replace(CREDIT, '')),
    url: real(site.hosting.urls[0])?.replace(/^(?!http).*|^https?:\/\/(?=https?:)/s, ''),
    language: languageTagOf(site),
    logo,
    logoReplacesTitle: (logo && site.logoReplacesTitle) || undefined,
    favicon: links.keep(site.images.favicon, 'content/favicon'),
    picture: links.keep(site.images.picture, 'content/picture'),
    groups: unique(site.people.map(({ details }) => (details.status === 'alumni' ? undefined : details.group))),
    footer: footerSettings(site.footer, menu, links),
    navigation: navigationOf(site, menu),
  };
}
