import { bodyFileOf, type EntryMaker, type PageData, pageData } from '../../collections/entry.ts';

/** The data of an entry of `pages`. Its id is its path without the outer slashes, or "index". */
export interface FreePageData extends PageData {
  description?: string;
  alumni?: string;
  nav: boolean;
  hasOwnTitle: boolean;
}

export const pageEntries: EntryMaker<FreePageData> = (source) =>
  source.pages.map((page, order) => ({
    id: page.path.slice(1, -1) || 'index',
    data: {
      ...pageData(page, order, source),
      description: page.description,
      alumni: page.alumni,
      nav: page.nav,
      hasOwnTitle: page.hasOwnTitle,
      bodyFile: bodyFileOf(page),
    },
  }));
