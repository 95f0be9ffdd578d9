import { posix } from 'node:path';
import { omit, pick } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { has, isObject, listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { sortBy, table } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { IMAGE } from '../addresses.ts';
import { listMarkup } from '../reading/cards.ts';
import { isDemoField } from '../reading/demo.ts';
import { asData, type Data, type Entry, inLowerCase, isUnlisted } from '../reading/entries.ts';
import { anchor, bareLink, dateMarkup, figure, toHtml } from '../reading/html.ts';
import { asListed, type Listed, type View } from '../reading/survey.ts';
import { sectionNamed, sectionOfEntry, sectionOfPage, startsWithName } from '../reading/vocabulary.ts';
import { linksOf } from '../things/profiles.ts';
import { linksOfLayout, widgetsOfLayout } from './own-layout.ts';
import { listedByShortcodes } from './own-shortcodes.ts';
import { printedOf } from './printed.ts';
import { withoutShortcodes } from './shortcodes.ts';
import type { HugoSite } from './site.ts';

/** A part of a landing page. Older sites keep each in a file, and call it a widget. */
interface Block {
  name: string;
  content: Data;
  /** A picture behind it. */
  backdrop?: string;
  entry: Entry;
  /** The one that it introduces. */
  profile?: Entry;
}

const CONTACTS = ['email', 'phone', 'address', 'directions', 'office_hours', 'coordinates', 'contact_links'];

export function blocksOf(site: HugoSite, page: Entry | undefined): Block[] {
  const { documents, content, config } = site;
  const folder = page?.addresses[0] === '/' ? `${content}home` : posix.dirname(page?.file ?? '');
  const hasWidgets = page?.addresses[0] === '/' || page?.data.type === 'widget_page';
  // One that names no widget is plain text.
  const isWidget = ({ file, data }: Entry): boolean =>
    posix.dirname(file) === folder && (!!data.widget || !/\/_?index\./.test(file));
  const widgets = hasWidgets ? documents.filter(isWidget) : [];
  const sections = listAt(page?.data, 'sections').flatMap((section) => [section, ...listAt(section, 'blocks')]);
  const profileOf = (block: Block): Entry | undefined =>
    /about|biography/.test(block.name) && !page?.list
      ? documents.find(
          ({ list, id }) => list === 'authors' && id === (textAt(block.content, 'username', 'author') ?? 'admin'),
        )
      : undefined;
  return [
    ...sections.flatMap((section) =>
      page
        ? {
            name: textAt(section, 'block') ?? '',
            content: asData(asData(section).content),
            backdrop: backdropOf(asData(section).design),
            entry: page,
          }
        : [],
    ),
    ...sortBy(widgets, ({ data }) => Number(data.weight ?? 0)).map((entry) => ({
      name: textAt(entry.data, 'widget') ?? '',
      content: {
        // Older sites keep these in their settings.
        ...(entry.data.widget === 'contact' &&
          !has(entry.data.content, ...CONTACTS) &&
          pick(asData(config.params), CONTACTS)),
        ...withContent(entry.data),
        text: entry.body,
      },
      backdrop: backdropOf(entry.data.design),
      entry,
    })),
    ...(page
      ? widgetsOfLayout(page, site).map((name) => ({ name, content: withContent(page.data), entry: page }))
      : []),
  ].map((block) => ({ ...block, profile: profileOf(block) }));
}

/** A widget may have its fields beside its settings, or under `content`. */
const withContent = (data: Data): Data =>
  isObject(data.content) ? { ...omit(data, ['content']), ...data.content } : data;

const backdropOf = (part: unknown): string | undefined =>
  textAt(part, 'background.image.filename', 'background.image', 'background.media');

export function viewOf(site: HugoSite, page: Entry): View {
  const html = (text: string, entry: Entry): string => toHtml(withoutShortcodes(text, entry, site));
  const blocks = blocksOf(site, page).map((block) => ({ ...block, listed: listedBy(block, site, page) }));
  const isListPage = /\/_index\./.test(page.file) && page.addresses[0] !== '/' && page.list !== 'authors';
  const isBelow = ({ file, list, data }: Entry): boolean =>
    !!list && !isUnlisted(data) && file !== page.file && file.startsWith(`${posix.dirname(page.file)}/`);
  // A lab may keep its projects in the folder that is meant for posts.
  const asChild = (entry: Entry): Listed => ({
    ...asListed(entry),
    ...(sectionOfPage(page) === 'projects' && { section: 'projects' }),
  });
  const children =
    isListPage && blocks.every(({ listed }) => listed.length === 0) ? site.documents.filter(isBelow).map(asChild) : [];
  const own = [page.body, ...blocks.map(({ content }) => textOf(content))].flatMap((text) =>
    listedByShortcodes(text, site),
  );
  const parts = blocks.map(({ content, entry, listed, backdrop, profile }) => {
    if (textAt(content, 'form.provider', 'email_form')?.replace('0', ''))
      site.checkout.leave(entry, 'Scripts and forms', '<form>');
    const said = textOf(content) + biographyIn(content, profile);
    // With nothing in front of it, a backdrop is what the block is for.
    const text = said.trim() || listed.length > 0 ? said : textOf({ backdrop });
    const title = textAt(content, 'title')?.replace(/\s+/g, ' ');
    const heading =
      title && (text.trim() || listed.length > 0 || title.includes('](')) && title !== page.data.title
        ? `## ${title}\n\n`
        : '';
    return html(heading + text + listMarkup(listed), entry);
  });
  return {
    html: [
      headOf(page),
      html(page.body, page),
      ownPdfOf(page, site),
      ...parts,
      toHtml(listMarkup([...children, ...own])),
      linksOfLayout(page, site),
    ].join(''),
    listed: [...blocks.flatMap(({ listed }) => listed), ...children, ...own],
    bibliographies: [],
    printed: new Map([[page, printedOf(page, site)]]),
  };
}

/** A page that is none of Offprint's kinds has no fields for its picture, or for the day of an event. */
function headOf(page: Entry): string {
  const { list = '', data, body } = page;
  if (!list || sectionOfEntry(page) || !body.trim()) return '';
  const day = /event|talk/.test(list) ? `<p>${dateMarkup(textAt(data, 'date') ?? '')}</p>` : '';
  const isShown = valueAt(data, 'image.preview_only') !== true && !body.includes('featured');
  return day + toHtml(figure(isShown ? textAt(data, 'picture') : undefined));
}

/** A block about one person is where most sites say what they do. */
function biographyIn(content: Data, profile: Entry | undefined): string {
  const text = textAt(content, 'text') ? '' : (profile?.body ?? '');
  // Its links to files are relative to the person's own page.
  return isDemoField(text) || /\]\((?![a-z]+:|\/)/.test(text) ? '' : `\n\n${text}`;
}

/** A group may introduce itself with a profile of its own. */
export function isOfGroup({ data }: Entry): boolean {
  const name = textAt(data, 'name.display', 'name', 'title') ?? '';
  return !startsWithName(name) && /[Ll]ab\b|[Ll]aborator|[Gg]roup|[Cc]ent(?:er|re)|\p{Lu}{3}/u.test(name);
}

/** A PDF that is named after its page's folder gets a button. A paper's comes with its record. */
function ownPdfOf({ file, id, list }: Entry, { checkout }: HugoSite): string {
  const pdf = sectionNamed(list) !== 'papers' && checkout.first(`${posix.dirname(file)}/${id}.pdf`);
  return pdf ? `<p>${anchor(posix.basename(pdf), 'PDF')}</p>` : '';
}

/** A blank picture that only gives a block its height. */
export const SPACER = /(?:^|\/)(?:placeholder|spacer|transparent|blank)\.\w+$/i;
const PROSE = /^(?:subtitle|text|description|content|lines|office_hours|directions|phone)$/;
const SETTINGS = /^(?:design|filters?|buttons|filter_button|background|form|advanced|archive|social|sections)$/;

/** The words, links and pictures of a block, whatever its kind. */
function textOf(content: Data): string {
  const parts = Object.entries(content).flatMap(([key, value]) =>
    (SETTINGS.test(key) ? [] : [value].flat()).map((each: unknown): string => {
      if (isObject(each)) return (PLACES.get(key) ?? partOf)(each);
      if (typeof each !== 'string' || isDemoField(each)) return '';
      if (key === 'email') return emailOf(each, content.autolink !== false);
      if (key === 'map_url') return anchor(each, 'Map');
      if (PROSE.test(key)) return each;
      return IMAGE.test(each) && !SPACER.test(each) ? figure(each, '', key === 'overlay_img' ? 'Slide' : '') : '';
    }),
  );
  const accounts = Object.entries(linksOf({ social: content.social })).map(([label, link]) =>
    anchor(link, escape(label)),
  );
  return [...parts, accounts.join(' · ')].filter(Boolean).join('\n\n');
}

/** One that is spelt out against robots stays text. */
function emailOf(email: string, isLinked: boolean): string {
  if (email.includes('@example.')) return '';
  return isLinked && /^\S+@\S+$/.test(email) ? anchor(`mailto:${email}`, email) : `<p>${escape(email)}</p>`;
}

const addressOf = (address: Data): string =>
  isDemoField(textAt(address, 'street') ?? '')
    ? ''
    : ['lines', 'street', 'city', 'region', 'postcode', 'country']
        .flatMap((part) => textsAt(address, part))
        .join(', ')
        .replaceAll(',,', ',');

/** The sample's map shows Stanford. */
function mapOf(coordinates: Data): string {
  const [lat, lon] = ['latitude', 'longitude'].map((each) => Number(textAt(coordinates, each)));
  return lat && lon && lat !== 37.4275 ? anchor(`https://www.openstreetmap.org/?mlat=${lat}&mlon=${lon}`, 'Map') : '';
}

const PLACES = table({ address: addressOf, coordinates: mapOf });

/** A card, a slide or a button. */
function partOf(part: Data): string {
  const [title, link] = [textAt(part, 'title', 'name'), textAt(part, 'link.url', 'link', 'url')];
  const slide = figure(backdropOf(part), '', 'Slide');
  if (!title) return link ? bareLink(link, textAt(part, 'link.text', 'text', 'label') ?? link) : textOf(part) + slide;
  if (isDemoField(link ?? '')) return '';
  // It is the picture of the page that the card leads to.
  const image =
    link && /^featured\./.test(textAt(part, 'image') ?? '') ? posix.join(link, String(part.image)) : part.image;
  const text = textOf({ ...part, image, link: typeof part.link === 'object' ? undefined : part.link });
  return text || slide ? `### ${anchor(link, title)}\n\n${text}${slide}` : `- ${anchor(link, title)}`;
}

/** The folder that a block lists where it names none. */
const USUAL_FOLDERS: [block: RegExp, folder: RegExp][] = [
  [/pub|featured/, /^publications?$/],
  [/portfolio|project/, /^projects?$/],
  [/^(?:collection|pages|posts)$|news/, /^(?:posts?|blog|news)$/],
];

function inBlockOrder(people: Entry[], content: Data): Entry[] {
  const field = (textAt(content, 'sort_by') ?? 'weight').replace(/^\.?Params\./, '').toLowerCase();
  const sorted = sortBy(people, ({ data }) => {
    const value = textAt(inLowerCase(data), field) ?? '';
    return [Number(value) || 0, value, textAt(data, 'last_name') ?? ''];
  });
  return content.sort_ascending === false ? sorted.reverse() : sorted;
}

function listedBy({ name, content, profile }: Block, { documents }: HugoSite, page: Entry): Listed[] {
  const people = documents.filter(({ list }) => list === 'authors');
  const groups = textsAt(content, 'user_groups');
  if (groups.length > 0 && !textAt(content, 'page_type'))
    return groups.flatMap((group) => {
      const members = people.filter(({ data }) => textsAt(data, 'user_groups').includes(group));
      return inBlockOrder(members, content).map((entry) => ({ entry, section: 'people', headings: [group] }));
    });
  if (profile) return isOfGroup(profile) ? [] : [{ entry: profile, section: 'people', headings: [] }];

  const named = [...textsAt(content, 'filters.folders'), ...textsAt(content, 'page_type')];
  const usual = USUAL_FOLDERS.find(([block]) => block.test(name))?.[1];
  const isInFolder = ({ list = '' }: Entry): boolean => (named.length > 0 ? named.includes(list) : !!usual?.test(list));
  const passes = ({ data }: Entry): boolean =>
    !isUnlisted(data) &&
    (!asData(content.filters).featured_only || data.featured === true) &&
    Object.entries({ tag: 'tags', category: 'categories' }).every(([filter, field]) =>
      textsAt(content, `filters.${filter}`).every((wanted) =>
        textsAt(data, field).map(slugify).includes(slugify(wanted)),
      ),
    );
  const isUnderstood = Object.entries(asData(content.filters)).every(
    ([key, value]) => !value || /^(?:folders|tag|category|featured_only)$/.test(key),
  );
  // A project's or a person's page only picks from the papers and news that are shown elsewhere.
  const isOwn = ({ list }: Entry): boolean =>
    !page.list || (isUnderstood && named.length > 0 && !['papers', 'news'].includes(sectionNamed(list) ?? ''));
  const shown = documents.filter((entry) => isInFolder(entry) && isOwn(entry) && passes(entry));
  return shown.map((entry) => ({ ...asListed(entry), headings: textsAt(content, 'title') }));
}
