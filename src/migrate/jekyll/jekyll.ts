import { basename, resolve } from 'node:path';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { ABSOLUTE, pageFinder, pictureFile } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import type { Hosting } from '../model.ts';
import { isDemoTitle } from '../reading/demo.ts';
import type { Entry } from '../reading/entries.ts';
import { LIQUID_COMMENT, withoutHidden } from '../reading/hidden.ts';
import { elementsIn, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import type { Site } from '../reading/survey.ts';
import { footerOf } from '../reading/footer.ts';
import { nameAuthors } from './authors.ts';
import { entryHider } from './entry-layout.ts';
import { bannersOf, footerMarkupOf, headerOf, iconsOf } from './frame.ts';
import { dataMenu, markupMenu } from './menus.ts';
import { bibtexFolderOf, detailsAddressOf } from './scholar.ts';
import { type JekyllSite, readJekyll } from './site.ts';
import type { Theme } from './theme.ts';
import { assumeFieldsUnused, fieldsNamedIn, ownDataOf } from './unused.ts';
import { viewOf } from './view.ts';

const SAMPLE_TITLE = /^(?:blank|The Allan Lab|Personal website|Home ?(?:[Pp]age)?)$/;
const TYPED_LANGUAGE = /<html\b[^<>]*\slang="([a-z]{2}(?:-\w+)?)"/;
const BESIDE_OWNER = ['bio', 'employer', 'location', 'pronouns'];

export function jekyllSite(checkout: Checkout, theme: Theme): Site {
  const site = readJekyll(checkout);
  assumeFieldsUnused(site);
  theme.complete?.(site);
  nameAuthors(site);
  const { config, documents } = site;
  const home = documents.findLast(({ addresses }) => addresses[0] === '/');
  const hosting = hostingOf(site, theme);
  const header = headerOf(site, theme);
  const title = titleOf(site, header, home);
  const pageAt = pageFinder(documents, ({ addresses }) => addresses, hosting);
  const items = theme.menu(site, markupMenu(header));
  const forwards = unique(items.map(({ link }) => pageAt(link))).flatMap((page) => {
    const link = forwardOf(page);
    return link ? { addresses: page.addresses, link } : [];
  });
  const menu = items.map((item) => ({ ...item, link: forwardOf(pageAt(item.link)) ?? item.link }));
  const picture = (...names: (string | undefined)[]): string | undefined =>
    names.map((name) => pictureFile(name, hosting)).find(Boolean);
  const owner = home && theme.owner?.(site, home.data);
  const profile = textAt(home?.data, 'profile.image');
  const logos = [
    textAt(config, 'logo', 'logo.desktop', 'logo.light'),
    elementsIn(nodesOf(header), 'img')[0]?.attribs.src,
  ];
  const logo = picture(...logos, ...checkout.matching(/^(?:images|assets\/(?:img|images))\/logo\.\w+$/));
  const favicon = picture(
    textAt(config, 'icon', 'icon.light', 'favicon'),
    ...checkout.matching(/^(?:images\/)?(?:fav)?icon\.\w+$/),
    ...iconsOf(site, theme),
  );
  const documentSet = new Set(documents);
  return {
    title,
    description: plainAt(config, 'description')?.replace(/^None$/, ''),
    language:
      textAt(config, 'lang', 'locale') ??
      TYPED_LANGUAGE.exec(withoutHidden(checkout.text('_layouts/default.html')))?.[1],
    images: {
      logo,
      remoteLogo: logos.find((name = '') => /^https?:\S+$/.test(name)),
      favicon,
      picture: owner ? undefined : picture(profile, ...bannersOf(site, theme, home)),
    },
    logoReplacesTitle: config['logo-text'] === false,
    bibtexFolder: bibtexFolderOf(config),
    hosting,
    forwards,
    // A lab may have moved its template's menu into data.
    menu: menu.some(({ link }) => /^\/?\w[^:]*$/.test(link)) ? menu : [...dataMenu(site), ...menu],
    footer: footerOf(footerMarkupOf(site, theme, home), title),
    profiles: theme.profiles?.(site, home?.data ?? {}),
    bibtexLayout: bibtexLayoutOf(site),
    hidesEntry: entryHider(site, theme),
    addressOfEntry: (key) => detailsAddressOf(key, site),
    documents: documents.filter(({ addresses }) => addresses.length > 0),
    records: [...site.entries.values()].filter(
      (entry) => entry.addresses.length === 0 && (entry.file.startsWith('_data/') || documentSet.has(entry)),
    ),
    ownData: ownDataOf(site),
    fieldsNamed: fieldsNamedIn(site),
    view(document) {
      const view = viewOf(site, theme, document);
      const entry = { file: '_config.yml', data: owner ?? {}, list: 'people', body: '', addresses: [] };
      const printed = new Map(BESIDE_OWNER.flatMap((field) => textsAt(owner, field)).map((text) => [text, {}]));
      if (owner && document === home) view.listed.push({ entry, section: 'people', headings: [], printed });
      return view;
    },
  };
}

const AT_ONCE = /^[^`~]{0,300}<meta http-equiv=.?refresh.? content=.0; ?url=(https?:[^'" >{]+)['">]/i;

const forwardOf = (page: Entry | undefined): string | undefined =>
  textsAt(page?.data, 'redirect_to')[0] ?? AT_ONCE.exec(withoutHidden(page?.body ?? ''))?.[1];

/** A lab may leave its template's title in the settings, and type its own into the header. */
function titleOf(site: JekyllSite, header: string, home: Entry | undefined): string | undefined {
  const title = plainAt(site.config, 'title', 'name');
  if (title && !SAMPLE_TITLE.test(title)) return title;
  const brand = elementsIn(nodesOf(header), 'a').find(({ attribs }) => attribs.class?.includes('navbar-brand'));
  return (
    plainAt(site.config, 'group_name', 'lab_name') ||
    fullName(site) ||
    wordsIn(brand ?? []) ||
    plainAt(home?.data, 'title')?.match(/.+(?= [-|] Home$)|.*\b(?:Lab|Group).*/)?.[0] ||
    textsAt(site.config, 'author.name').find((name) => !isDemoTitle(name))
  );
}

export const fullName = ({ config }: JekyllSite): string =>
  ['first_name', 'middle_name', 'last_name'].flatMap((part) => textAt(config, part) ?? []).join(' ');

function hostingOf(site: JekyllSite, { folders = [] }: Theme): Hosting {
  const { checkout, config, served } = site;
  const domain = /^\s*(?:https?:\/\/)?([\w-]+\.[\w.-]+)\S*\s*$/m.exec(checkout.text('CNAME'))?.[1];
  // A checkout is named after its repository, which for GitHub Pages may be the site's host.
  const host = /^[\w-]+\.github\.io$/i.exec(basename(resolve(checkout.root)))?.[0].toLowerCase();
  const url = textAt(config, 'url') ?? (host && `https://${host}`);
  const base = textAt(config, 'baseurl') ?? '';
  return {
    urls: unique([
      domain ? `https://${domain}` : undefined,
      ABSOLUTE.test(base) ? base : url && url.replace(/\/$/, '') + base,
    ]),
    files: served,
    folders,
  };
}

/** With what it includes. */
function bibtexLayoutOf({ templates }: JekyllSite): string {
  const shown = (text: string): string => withoutHidden(text).replace(LIQUID_COMMENT, '');
  const layout = [...templates]
    .flatMap(([file, text]) => (file.startsWith('_layouts/bib') ? shown(text) : []))
    .join('');
  const included = layout.match(/(?<=\binclude )[\w./-]+/g) ?? [];
  return (
    layout +
    unique(included)
      .map((name) => shown(templates.get(`_includes/${name}`) ?? ''))
      .join('')
  );
}
