import { join, relative, resolve } from 'node:path';
import { uniqBy } from 'es-toolkit/array';
import type { SavedPictures } from '../remote/pictures.ts';
import { unique } from '../support/collections.ts';
import { Checkout } from './checkout.ts';
import { describe } from './describe.ts';
import { generatorOf } from './generators/table.ts';
import type { OldSite } from './model.ts';
import type { Omission } from './omissions.ts';
import { isDemoHtml } from './reading/demo.ts';
import { statusOf } from './things/same-person.ts';
import { AbsentPictures } from './writing/absent-pictures.ts';
import { audited } from './writing/audit.ts';
import { type NewSite, newSiteOf } from './writing/write.ts';

const SETTINGS_IN_FOLDER = /^[^/]+\/(?:_?config|hugo)[./]/;

export interface Migration extends Pick<NewSite, 'aliases'> {
  generator: string;
  /** Where the site lay in the checkout. Empty, if it was the whole. */
  subfolder: string;
  texts: Map<string, string>;
  /** Where on disk each file to copy is, by its path in the new site. */
  copies: Map<string, string>;
  /** How many of each thing came. The papers are counted once they are merged. */
  counts: Record<'people' | 'collaborators' | 'news' | 'projects' | 'pages' | 'redirects', number>;
  omissions: Omission[];
  /** The addresses of the pictures that lie on other hosts. */
  remotePictures: string[];
}

/** Plans the move of a site, and writes nothing. A folder that no known generator made has no plan. */
export function migrate(folder: string, saved?: SavedPictures): Migration | undefined {
  const checkout = checkoutOfSite(folder);
  const generator = generatorOf(checkout);
  if (!generator) return undefined;
  const site = describe(generator.read(checkout), checkout);
  const { people, news, projects, pages, sources } = site;
  if ([people, news, projects, pages, sources].every((items) => items.length === 0)) return undefined;
  const subfolder = relative(folder, checkout.root);
  // It may only be the manual of a folder of bibliographies.
  if (subfolder && sources.length === 0) return undefined;
  const absent = new AbsentPictures(checkout.leave, saved);
  const { texts, copies, redirects, aliases } = newSiteOf(site, checkout, absent);

  reportUnusedFiles(site, [...copies.values()], checkout);
  const collaborators = people.filter((each) => statusOf(each) === 'collaborator').length;
  return {
    generator: generator.name,
    subfolder,
    texts,
    aliases,
    remotePictures: [...absent.addresses],
    copies: new Map(Array.from(copies, ([path, file]) => [path, resolve(checkout.root, file)])),
    counts: {
      people: people.length - collaborators,
      collaborators,
      news: news.length,
      projects: projects.length,
      pages: pages.length,
      redirects,
    },
    omissions: uniqBy(audited(site.fieldsRead, [...texts.values()], checkout), (omission) => JSON.stringify(omission)),
  };
}

/** What made a site, even one of which nothing can be moved. */
export const generatorNameOf = (folder: string): string | undefined => generatorOf(new Checkout(folder))?.name;

/** A repository may keep its one site in a folder, such as docs/. */
function checkoutOfSite(folder: string): Checkout {
  const whole = new Checkout(folder);
  if (generatorOf(whole) ?? whole.matching(/^index\./)[0]) return whole;
  const folders = unique(whole.matching(SETTINGS_IN_FOLDER).map((path) => path.replace(/\/.*/s, '')));
  const [only, rival] = folders.map((name) => new Checkout(join(folder, name))).filter(generatorOf);
  return only && !rival ? only : whole;
}

/** Those that a visitor could fetch, and that neither came nor have been reported. */
function reportUnusedFiles(site: OldSite, copied: string[], checkout: Checkout): void {
  const known = new Set([
    ...copied,
    ...site.sources.map(({ origin }) => origin),
    ...checkout.omissions.map(({ file }) => file),
  ]);
  const accounted = new Set(
    checkout.omissions.map(({ file }) => file.replace(/[^/]*$/, '')).filter((each) => each.startsWith('content/')),
  );
  for (const file of checkout.matching(/\.(?:pdf|bib)$/i))
    if (!known.has(file) && !accounted.has(file.replace(/[^/]*$/, ''))) checkout.leave({ file }, 'unlinked-file');
  if (!site.images.favicon && checkout.first('favicon.ico')) checkout.leave({ file: 'favicon.ico' }, 'ico');
  const served = new Set(site.hosting.files.values());
  for (const file of checkout.matching(/\.html?$/i))
    if (served.has(file) && !known.has(file) && !isDemoHtml(file)) checkout.leave({ file }, 'unlinked-page');
}
