import { partition } from 'es-toolkit/array';
import { slugOf, type Work } from '../../catalog/model.ts';
import { finderOfWorks, namesOf, NameTable } from '../../catalog/paper-names.ts';
import { quotedTitleFinder } from '../../catalog/quoted-titles.ts';
import { textsAt } from '../../formats/syntax/data.ts';
import { loadDictionary } from '../../i18n/dictionary.ts';
import { languageOf } from '../../i18n/language.ts';
import { KINDS } from '../../project/kinds/index.ts';
import { checkBody } from '../../project/mdx.ts';
import { PUBLICATIONS } from '../../project/project.ts';
import { SETTINGS_FILE, settingsSchema } from '../../project/settings.ts';
import { compact, unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import type { Checkout } from '../checkout.ts';
import { type OldSite, type Section, SECTIONS } from '../model.ts';
import { fieldsIn } from '../reading/fields.ts';
import { nodesOf, withoutListMarks, wordsIn } from '../reading/html.ts';
import type { AbsentPictures } from './absent-pictures.ts';
import { dropCopiedAliases, guessedAliases } from './aliases.ts';
import { accepted, documentText, toYaml } from './documents.ts';
import { toLinkedText } from './linked-text.ts';
import { Links } from './links.ts';
import { type Surroundings, type Text, toMdx } from './mdx.ts';
import { bringFiles, readPapers, yearOfVenue } from './papers.ts';
import { referenceFinder } from './references.ts';
import { languageTagOf, settingsOf } from './settings.ts';
import { placeShown, reportDifferences, titleShown } from './stale-bibtex.ts';

/** The new site, by path. */
export interface NewSite {
  texts: Map<string, string>;
  /** Files of the checkout, or downloads. */
  copies: Map<string, string>;
  redirects: number;
  /** The members who were given the name on their papers, with that name. */
  aliases: [member: string, alias: string][];
}

/** For each folder of content/: the key that names an item's picture, and where its page is. */
const FOLDERS = {
  people: { picture: 'photo', pathOf: (slug: string) => `/authors/${slug}/` },
  news: { picture: 'image', pathOf: (slug: string) => `/news/${slug}/` },
  projects: { picture: 'image', pathOf: (slug: string) => `/projects/${slug}/` },
  pages: { picture: 'image', pathOf: (slug: string) => (slug === 'index' ? '/' : `/${slug}/`) },
};
const SCHEMA_LINE = '# yaml-language-server: $schema=../node_modules/offprint/site.schema.json\n';
const COMPONENTS = Object.fromEntries(
  ['Cite', 'Formula', 'Publications', 'People', 'News', 'Projects', 'List'].map((name) => [name, String]),
);

export function newSiteOf(site: OldSite, checkout: Checkout, absent: AbsentPictures): NewSite {
  const { leave } = checkout;
  const { sources, papers, authors } = readPapers(site, leave);
  const works = papers.map(({ work }) => work);
  dropCopiedAliases(site.people, leave);
  const aliases = guessedAliases(site.people, authors, works);
  for (const [{ details }, alias] of aliases) details.aliases = [...textsAt(details, 'aliases'), alias];
  const folders = (['people', 'news', 'projects', 'pages'] as const).map((name) => ({
    name,
    ...FOLDERS[name],
    items: site[name],
  }));
  const links = new Links(site, checkout);
  const hasPage = (section: Section): boolean =>
    section === 'papers' || site[section].length > 0 || site.pages.some(({ slug }) => slug === section);
  const [lists, emptyLists] = partition(site.lists, ({ section }) => hasPage(section));
  for (const { section, addresses } of lists) links.move(addresses, `/${section}/`);
  for (const { work, pages } of papers) for (const { addresses } of pages) links.move(addresses, work.path);
  for (const { items, pathOf } of folders) for (const { addresses, slug } of items) links.move(addresses, pathOf(slug));
  for (const { work, pages } of papers)
    for (const { record } of pages) links.items.set(`/papers/#${record}`, work.path);
  for (const { name, items, pathOf } of folders)
    for (const { slug } of items) links.items.set(`/${name}/#${slug}`, pathOf(slug));
  // A page that lists some people links to their new addresses.
  for (const path of site.people.map(({ slug }) => FOLDERS.people.pathOf(slug))) links.move([path], path);
  for (const item of [...folders.flatMap(({ items }) => items), ...site.papers]) links.wantParts(item);

  const finder = finderOfWorks(works);
  const byName = new NameTable(works, namesOf);
  // Two papers may share a key, or a mistyped DOI.
  const uniqueName = (work: Work, ...names: (string | undefined)[]): string =>
    names.find((name) => name && byName.find(name).length === 1) ?? slugOf(work);
  const byRecord = new Map(
    papers.flatMap(({ work, pages }) => pages.map(({ record }) => [record.toLowerCase(), work] as const)),
  );
  const searches: ((name: string) => Work[])[] = [
    (name) => [`${name}/index.md`, name].flatMap((record) => byRecord.get(record.toLowerCase()) ?? []),
    (name) => finder.find(name),
    (name) => finder.find(slugify(name)),
    // lab-website-template looks a paper up by any part of its title too.
    (name) => works.filter(({ title }) => title.includes(name)),
  ];
  const keyOf = (name: string): string | undefined => {
    for (const search of searches) {
      const [first, second] = search(name);
      if (first) return second ? undefined : uniqueName(first, first.key);
    }
    return undefined;
  };
  const { language = 'en' } = settingsSchema.safeParse({ language: languageTagOf(site) }).data ?? {};
  const { formatDate } = languageOf(loadDictionary(language, {}));
  const around = { links, keyOf, referenceTo: referenceFinder(checkout, site.bibtexFolder), leave, formatDate };

  const quotedIn = quotedTitleFinder(works);
  const texts = new Map(sources.map(({ path, text }) => [`${PUBLICATIONS}/${path}`, text]));
  for (const { name, picture, pathOf, items } of folders)
    for (const item of items) {
      const path = `content/${name}/${item.slug}`;
      const file = item.picture ?? (item.lostPicture && absent.find(item.lostPicture, item.place));
      // A link by the site's own host still needs its file.
      for (const { text } of fieldsIn(item.details.links)) links.follow(text);
      const quoted = name === 'projects' ? quotedIn(wordsIn(nodesOf(item.html.replaceAll('<', ' <')))) : [];
      if (quoted.length > 0) leave(item.place, 'repeated-papers', `${path}.mdx`);
      const cited = unique([...(item.papers?.map(keyOf) ?? []), ...quoted.map((work) => uniqueName(work, work.key))]);
      const alumni = toLinkedText(item.alumniLead ?? '', links);
      const details = { ...item.details, alumni, papers: cited, [picture]: links.keep(file, path) };
      const fields = accepted(details, KINDS[name].schema, item.place, leave);
      // Offprint lists a person's papers itself.
      const html = name === 'pages' ? item.html : withoutListMarks(item.html);
      const isList = name === 'pages' && SECTIONS.some((each) => each === item.slug);
      const body = bodyOf(
        {
          ...item,
          html,
          path: isList ? pathOf(item.slug) : undefined,
          picture: name === 'pages' && item.slug === 'index' ? site.images.picture : item.picture,
        },
        around,
      );
      // A list's page still has its list, unless a script drew that.
      const isOfList = isList && !item.html.includes('<script');
      if (name === 'pages' && !body && item.html && !isOfList) leave(item.place, 'empty-page', `${path}.mdx`);
      texts.set(`${path}.mdx`, documentText(fields, body));
    }
  const highlighted = new Set(site.highlights.map(keyOf));
  for (const paper of papers) {
    const { work, pages } = paper;
    const isSelected = highlighted.has(uniqueName(work, work.key));
    const corrections = compact({
      title: titleShown(work),
      date: yearOfVenue(work),
      ...placeShown(work),
      ...bringFiles(paper, site, around, absent),
      selected: isSelected || undefined,
    });
    reportDifferences(paper, leave);
    const page = pages.find(({ html }) => html.trim());
    const body = page ? bodyOf(page, around) : '';
    if (body || Object.keys(corrections).length > 0)
      texts.set(
        `content/papers/${slugOf(work)}.mdx`,
        documentText({ paper: uniqueName(work, work.facts.doi, work.key), ...corrections }, body),
      );
  }

  const settings = accepted(settingsOf(site, links, absent), settingsSchema, { file: SETTINGS_FILE }, leave, {
    literal: false,
  });
  texts.set(SETTINGS_FILE, SCHEMA_LINE + toYaml(settings));
  for (const { addresses, link } of site.forwards ?? [])
    links.move(addresses, links.follow(link)?.match(/^(?:\/|https?:).*/)?.[0] ?? '/');
  // No link is to lead there, but a bookmark may.
  links.move([...emptyLists.flatMap(({ addresses }) => addresses), ...site.emptied], '/');
  const redirects = links.redirects();
  if (Object.keys(redirects).length > 0) texts.set('content/redirects.yaml', toYaml(redirects));
  return {
    texts,
    copies: links.copies,
    redirects: Object.keys(redirects).length,
    aliases: aliases.map(([{ details }, alias]) => [String(details.name), alias]),
  };
}

/** A body that would stop the build is cut down to the paragraphs that do not. */
function bodyOf(item: Text, around: Surroundings): string {
  const builds = (text: string): boolean =>
    checkBody({ file: 'body.mdx', location: '', text }, COMPONENTS).length === 0;
  const body = toMdx(item, around);
  if (!body || builds(body)) return body;
  around.leave(item.place, 'unbuildable-text');
  const rest = body
    .split('\n\n')
    .filter((paragraph) => builds(paragraph) && !paragraph.includes('```'))
    .join('\n\n');
  return builds(rest) ? rest : '';
}
