import { textsAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { pageKey } from '../addresses.ts';
import { dataMenu, pageMenu } from '../jekyll/menus.ts';
import { listing, type Theme } from '../jekyll/theme.ts';

export const plainJekyll: Theme = {
  /** With no menu written out, a theme lists the pages that have a title, or those that the settings name. */
  menu(site, header) {
    const written = [...dataMenu(site), ...header];
    const addresses = site.documents.flatMap((page) => page.addresses.map(pageKey));
    // Two letters lead to another language.
    const isOwn = (link: string): boolean =>
      /^\/\w/.test(link) || (/^\w{3}/.test(link) && addresses.includes(pageKey(`/${link}`)));
    if (written.filter(({ link }) => isOwn(link)).length > 1) return written;
    const named = textsAt(site.config, 'header_pages');
    const isFlagged = site.documents.some(({ data }) => data.nav);
    const pages = pageMenu(site, ({ file, data }) =>
      named.length > 0 ? named.includes(file) : !isFlagged || data.nav,
    );
    return [...pages.filter(({ link }) => !link.includes('404')), ...written];
  },
  folders: ['/assets/pdf', '/assets/img', '/assets/images', '/images', '/img'],
  standIns: table({
    '_layouts/home': listing('site.posts'),
    '_layouts/posts': listing('site.posts'),
    '_layouts/collection': listing('site[page.collection]'),
  }),
};
