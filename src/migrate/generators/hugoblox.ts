import { posix } from 'node:path';
import { intersection } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { pick } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { sortBy, unique } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { wordsOf } from '../../text/fold.ts';
import { safeUrl } from '../../text/url.ts';
import { IMAGE, pictureFile } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import { SPACER } from '../hugo/block-text.ts';
import { blocksOf, isOfGroup, isOfMember } from '../hugo/blocks.ts';
import { menuOf } from '../hugo/menus.ts';
import { textOfOwnFooter } from '../hugo/own-layout.ts';
import { dataOfLayouts } from '../hugo/own-shortcodes.ts';
import { type HugoSite, nameInEnglish, nameOfAuthor, nameOfProfile, pdfBeside, readHugo } from '../hugo/site.ts';
import { actionsIn } from '../hugo/steps.ts';
import { viewOf } from '../hugo/view.ts';
import { isDemoTitle } from '../reading/demo.ts';
import { asData, type Data, type Entry, inLowerCase, isProfile } from '../reading/entries.ts';
import { footerOf } from '../reading/footer.ts';
import { anchor } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import type { Site } from '../reading/survey.ts';
import { HONORIFIC, isPersonalName } from '../reading/personal-names.ts';
import { headsPeople, sectionNamed } from '../reading/vocabulary.ts';
import { ROLE_FIELDS } from '../things/profiles.ts';

const PICTURES = ['image.filename', 'hero_media', 'background.image.filename', 'background.media'];

const SHORT_LINE = /^(?!.*\b(?:is|am|was)\b|Profile of ).{3,60}$/;
const LAYOUT_OF_PEOPLE = /author|people|person|member|team|profile|about|social/;
const PRINTED_EMAIL = anyOf(
  /mailto:\{\{[^}]*\.email\b/,
  // As in `with .Params.email`, around a link.
  /\.email\b[^}]*\}\}[^{]*mailto:/,
  /\{\{-? *\.Params\.email *-?\}\}/,
);
const EMAIL_OF_SITE = /\bsite\.Params\.email\b/gi;

export function hugoBlox(checkout: Checkout): Site {
  const site = readHugo(checkout);
  const { config, files } = site;
  const documents = [...impliedLists(site), ...site.documents].filter(({ addresses }) => addresses.length > 0);
  const pictures = picturesOf(site);
  for (const document of documents) complete(document, site, pictures);
  const hosting = {
    urls: [textAt(config, 'baseURL', 'baseurl')?.replace(/^(?=[\w-]+\.\w)/, 'https://') ?? []].flat(),
    files,
    folders: ['/media', '/img'],
    languageFolder:
      inLowerCase(config).defaultcontentlanguageinsubdir === true ? `/${textAt(config, 'language')}` : undefined,
  };
  const home = blocksOf(
    site,
    documents.findLast(({ addresses }) => addresses[0] === '/'),
  );
  const media = (name: string): string | undefined =>
    checkout.matching(new RegExp(`^assets/(?:media|images)/${name}\\.`)).find((file) => IMAGE.test(file));
  const group = home.find(({ profile }) => profile && isOfGroup(profile))?.profile?.data;
  const title = textAt(config, 'params.hugoblox.identity.name', 'title');
  return {
    title,
    description: textAt(config, 'params.marketing.seo.description', 'params.description')?.replace(
      /.*(?:Hugo|Wowchemy).*/s,
      '',
    ),
    language: textAt(config, 'language'),
    images: {
      logo: pictureFile(textAt(config, 'params.header.navbar.logo.filename'), hosting) ?? media('logo'),
      favicon: media('icon'),
      picture: [
        ...home.flatMap(({ content }) =>
          [content, ...listAt(content, 'slides')].map((each) => textAt(each, ...PICTURES)),
        ),
        ...home.map(({ backdrop }) => backdrop),
        textAt(group, 'picture'),
      ]
        .map((name = '') => (SPACER.test(name) ? undefined : pictureFile(name, hosting)))
        .find(Boolean),
    },
    logoReplacesTitle: valueAt(config, 'params.header.navbar.logo.text') === '',
    hosting,
    menu: menuOf(site, 'main'),
    footer: footerOf(footerMarkupOf(site), title),
    profiles: group && pick(group, ['social', 'profiles', 'links']),
    documents,
    records: site.records,
    ownData: dataOfLayouts(site),
    fieldsNamed: new Set(
      actionsIn([...site.layouts.values()])
        .toLowerCase()
        .match(/(?<=\.)\w+/g),
    ),
    view: (page) => viewOf(site, page),
  };
}

/** Hugo makes a home page, and a list of each folder, where there is no file for it. */
function impliedLists({ documents, content }: HugoSite): Entry[] {
  const taken = new Set(documents.flatMap(({ addresses }) => addresses));
  return ['', ...unique(documents.map(({ list }) => list))]
    .map((list) => ({
      file: posix.join(content, list, '_index.md'),
      data: {},
      body: '',
      isImplied: true,
      addresses: [posix.join('/', list, '/').toLowerCase()],
    }))
    .filter(({ addresses: [address = ''] }) => !taken.has(address));
}

interface Picture {
  address: string;
  /** In lower case, since Hugo finds a picture in any. */
  path: string;
}

function picturesOf({ files }: HugoSite): Picture[] {
  const all = Array.from(files, ([address, path]) => ({ address, path: path.toLowerCase() }));
  return sortBy(
    all.filter(({ path }) => IMAGE.test(path)),
    ({ path }) => path,
  );
}

/** A picture is found by its name, and an event is dated by when it is held. */
function complete(entry: Entry, site: HugoSite, pictures: Picture[]): void {
  const { file, data, list, id } = entry;
  data.title ??= data.linktitle ?? data.linkTitle ?? (isProfile(entry) ? textAt(data, 'name') : undefined);
  if (!list) return;
  const stems = isProfile(entry) ? ['avatar'] : ['featured', ...(sectionNamed(list) === 'people' ? ['avatar'] : [])];
  const names = [...stems.map((stem) => `${posix.dirname(file)}/${stem}`), `assets/media/${list}/${id}.`];
  const starts = names.map((name) => name.toLowerCase());
  const { address } = pictures.find(({ path }) => starts.some((start) => path.startsWith(start))) ?? {};
  data.picture = address ?? textAt(data, 'image.filename', 'cover.image', 'banner.image', 'header.image');
  // The reader of papers finds it only if its case is the folder's.
  const pdf = sectionNamed(list) === 'papers' && !textAt(data, 'url_pdf') && pdfBeside(entry, site);
  if (pdf && pdf !== `${id}.pdf`) data.url_pdf = pdf;
  if (sectionNamed(list) === 'papers' && data.authors) nameAuthors(data, site);
  if (sectionNamed(list) === 'news' && data.authors)
    data.authors = listAt(data, 'authors').map((each) => signatureOf(each, site));
  if (isProfile(entry)) completeProfile(entry, site);
  // The page and the profile that it shows are one person by their name.
  const { profile } = (isOfMember(entry) && blocksOf(site, entry).find((block) => block.profile)) || {};
  if (profile) data.title = nameOfProfile(profile);
  // A card shows it under their name.
  const line = textAt(data, 'summary') ?? '';
  if (isOfMember(entry) && !textAt(data, ...ROLE_FIELDS, 'subtitle') && SHORT_LINE.test(line) && headsPeople(line))
    data.role = line;
  if (sectionNamed(list) === 'people' && !printsEmails(site.layouts)) delete data.email;
  for (const degree of listAt(data, 'education').map(asData))
    degree.year ??=
      unique(['start', 'end'].map((end) => textAt(degree, `date_${end}`, end)?.slice(0, 4))).join('–') || undefined;
  data.date = textAt(data, 'event_start', 'date', 'publishDate');
}

function completeProfile(entry: Entry, site: HugoSite): void {
  const { data, id = '' } = entry;
  data.aliases = [id, nameInEnglish(entry, site) ?? '', ...textsAt(data, 'names')].filter(
    (name) => isPersonalName(name) && !isDemoTitle(name),
  );
  // The title was on show, and the parts of a name may have been copied from another's profile.
  const [title = '', parts] = [
    textAt(data, 'title'),
    ['first_name', 'last_name'].flatMap((part) => textsAt(data, part)).join(' '),
  ];
  const areLatin = [title, parts].every((name) => /^[\p{sc=Latn}\P{L}]+$/u.test(name));
  if (
    areLatin &&
    isPersonalName(title) &&
    !isDemoTitle(title) &&
    intersection(wordsOf(title), wordsOf(parts)).length === 0
  )
    data.name ??= title;
  // The theme's editor writes this field, but only a lab's own layout reads it.
  if (readsAvatarNames(site.layouts)) data.picture ??= textAt(data, 'avatar_filename');
  // Newer sites have this name for them.
  data.organizations ??= data.affiliations;
  delete data.affiliations;
  data.affiliation ??= affiliationOf(data, site.config);
}

/** A paper names a member by their folder, which may be a name in itself. */
function nameAuthors(paper: Data, site: HugoSite): void {
  const authors = listAt(paper, 'authors');
  // Only the theme has that profile, so the paper is in the theme's form.
  if (authors.includes('admin')) paper.publication_types ??= [];
  paper.authors = authors.map((each) =>
    typeof each === 'string' && /^[\p{L}\w.-]+$/u.test(each) && !isPersonalName(each) ? nameOfAuthor(site, each) : each,
  );
}

/** A post is signed with the name in a profile, even one that no list shows. */
function signatureOf(author: unknown, site: HugoSite): unknown {
  const name = typeof author === 'string' ? (nameOfAuthor(site, author) ?? '') : '';
  return isPersonalName(name) && !isDemoTitle(name) ? name.replace(HONORIFIC, '') : author;
}

const readsAvatarNames = memoize((layouts: HugoSite['layouts']): boolean =>
  [...layouts.values()].some((text) => text.includes('.avatar_filename')),
);

/** The theme only looks up a Gravatar by a profile's `email`. The address that it shows is among the links. */
const printsEmails = memoize((layouts: HugoSite['layouts']): boolean =>
  [...layouts].some(
    ([file, text]) => LAYOUT_OF_PEOPLE.test(file) && PRINTED_EMAIL.test(text.replace(EMAIL_OF_SITE, '')),
  ),
);

/** The sample profile's is often overlooked. */
function affiliationOf(profile: Data, config: Data): string {
  const sample = /stanford/i.test(JSON.stringify(config)) ? undefined : 'Stanford University';
  const own = listAt(profile, 'organizations').filter((each) => ![sample, undefined].includes(textAt(each, 'name')));
  const linkOf = (each: unknown): string | undefined => safeUrl(textAt(each, 'url') ?? '');
  return own.map((each) => anchor(linkOf(each), textAt(each, 'name'))).join('; ');
}

/** The theme links to the legal pages by itself. */
function footerMarkupOf(site: HugoSite): string {
  const legal = site.documents
    .filter(({ addresses }) => /^\/(?:privacy|terms)\/$/.test(addresses[0] ?? ''))
    .map(({ data, addresses: [link = ''] }) => ({ label: textAt(data, 'title') ?? '', link }));
  const links = [...legal, ...menuOf(site, 'footer')].map(({ label, link }) => anchor(link, escape(label)));
  const notice = textAt(site.config, 'params.footer.copyright.notice', 'params.hugoblox.copyright.notice', 'copyright');
  const text = notice
    ?.replace(/^© \{year\} Me\./, '')
    .replaceAll('{year}', '')
    .replace('{license}', (mark) => licenceOf(site.config) ?? mark);
  const licence = notice?.includes('{license}') ? undefined : licenceOf(site.config);
  return `${textOfOwnFooter(site)}${toHtml([text, licence].join('\n\n'))}<p>${links.join(' ')}</p>`;
}

/** The settings choose a Creative Commons licence by what it allows. */
function licenceOf(config: Data): string | undefined {
  const is = (term: string): boolean => valueAt(config, `params.footer.copyright.license.${term}`) === true;
  const sharing = is('allow_derivatives') ? is('share_alike') && 'sa' : 'nd';
  const code = ['by', !is('allow_commercial') && 'nc', sharing].filter(Boolean).join('-');
  return is('enable') ? `[CC ${code.toUpperCase()} 4.0](https://creativecommons.org/licenses/${code}/4.0/)` : undefined;
}
