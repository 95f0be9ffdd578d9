import { posix } from 'node:path';
import { without } from 'es-toolkit/array';
import { omit, pick } from 'es-toolkit/object';
import { has, isObject, listAt, textAt } from '../../formats/syntax/data.ts';
import { sortBy, unique } from '../../support/collections.ts';
import { asData, type Data, type Entry, isProfile } from '../reading/entries.ts';
import { startsWithName } from '../reading/personal-names.ts';
import { namesOtherThings, sectionNamed } from '../reading/vocabulary.ts';
import { certainActionsOf } from './certain.ts';
import { groupsOfLayout, widgetsOfLayout } from './own-layout.ts';
import { type HugoSite, nameOfProfile, profileIn } from './site.ts';

/** A part of a landing page. Older sites keep each in a file, and call it a widget. */
export interface Block {
  name: string;
  /** What a link to it has after its "#". */
  id?: string;
  content: Data;
  /** A picture behind it. */
  backdrop?: string;
  entry: Entry;
  /** The one that it introduces. */
  profile?: Entry;
}

const CONTACTS = ['email', 'phone', 'address', 'directions', 'office_hours', 'coordinates', 'contact_links'];

const isOlderTheme = (config: Data): boolean => /bootstrap|wowchemy/.test(JSON.stringify(config.module ?? ''));

/** A member may have a page of widgets, beside their profile. */
export const isOfMember = (page: Entry): boolean => !isProfile(page) && sectionNamed(page.list) === 'people';

export function blocksOf(site: HugoSite, page: Entry | undefined): Block[] {
  const { documents, content, config } = site;
  const folder = page?.addresses[0] === '/' ? `${content}home` : posix.dirname(page?.file ?? '');
  // A site that has moved on to a landing page may still hold its old widgets.
  const hasWidgets = page?.addresses[0] === '/' ? page.data.type !== 'landing' : page?.data.type === 'widget_page';
  // One that names no widget is plain text. One of the home page's may have a folder of its own.
  const isWidget = ({ file, data }: Entry): boolean =>
    posix.dirname(file) === folder
      ? !!data.widget || !/\/_?index\./.test(file)
      : folder === `${content}home` && posix.dirname(file.replace(/\/index\.md$/, '')) === folder;
  const widgets = hasWidgets ? documents.filter(isWidget) : [];
  const sections = sectionsOf(page?.data ?? {}, site)
    // Only the theme's own site shows these.
    .filter((section) => asData(section).demo !== true)
    .flatMap((section) => [section, ...listAt(section, 'blocks')]);
  // Only the newer theme shows it.
  const unknownFields = isOlderTheme(config) ? ['announcement'] : [];
  const profileOf = (block: Block): Entry | undefined =>
    /about|biography/.test(block.name) && (!page?.list || isOfMember(page))
      ? profileIn(site, textAt(block.content, 'username', 'author') ?? (page?.list ? '' : 'admin'))
      : undefined;
  const blocks: Block[] = [
    ...sections.flatMap((section) =>
      page
        ? {
            name: textAt(section, 'block') ?? '',
            id: textAt(section, 'id'),
            content: omit(asData(asData(section).content), unknownFields),
            backdrop: backdropOf(asData(section).design),
            entry: page,
          }
        : [],
    ),
    ...sortBy(widgets, ({ data }) => Number(data.weight ?? 0)).map((entry) => ({
      name: textAt(entry.data, 'widget') ?? '',
      id: entry.id,
      content: {
        // Older sites keep these in their settings, and show a form in place of the e-mail address.
        ...(entry.data.widget === 'contact' &&
          !has(entry.data.content, ...CONTACTS) &&
          pick(asData(config.params), Number(entry.data.email_form) ? without(CONTACTS, 'email') : CONTACTS)),
        ...withContent(entry.data),
        // A slider shows only its slides.
        text: entry.data.widget === 'slider' ? '' : entry.body,
      },
      backdrop: backdropOf(entry.data.design),
      entry,
    })),
    ...(page ? blocksOfLayout(page, site) : []),
  ];
  return blocks.map((block) => ({ ...block, content: withLogos(block.content, site), profile: profileOf(block) }));
}

function blocksOfLayout(page: Entry, site: HugoSite): Block[] {
  const groups = groupsOfLayout(page, site);
  return [
    ...widgetsOfLayout(page, site).map((name) => ({ name, content: withContent(page.data), entry: page })),
    ...(groups.length > 0 ? [{ name: 'people', content: { user_groups: groups }, entry: page }] : []),
  ];
}

/** A page of another type than "landing" shows what a layout of the lab's own asks for, which may be blocks by name. */
function sectionsOf(data: Data, { layouts, config }: HugoSite): unknown[] {
  const type = textAt(data, 'type') ?? 'landing';
  // The newer theme may draw them whatever the type.
  if (type === 'landing' || !isOlderTheme(config)) return listAt(data, 'sections');
  const own = [...layouts].flatMap(([file, text]) => (file.split(/[/.]/).includes(type) ? certainActionsOf(text) : []));
  const keys = unique(own.join(' ').match(/(?<=\.Params\.)\w+/g) ?? []);
  return keys.flatMap((key) => listAt(data, key)).filter((each) => has(each, 'block'));
}

/** A block of logos names only their folder. */
function withLogos(content: Data, { files }: HugoSite): Data {
  const folder = textAt(content, 'logo_folder');
  const isInside = (address: string): boolean => posix.dirname(address) === posix.join('/media', folder ?? '', '.');
  return folder ? { ...content, logos: [...files.keys()].filter(isInside) } : content;
}

/** A widget may have its fields beside its settings, or under `content`. */
const withContent = (data: Data): Data =>
  isObject(data.content) ? { ...omit(data, ['content']), ...data.content } : data;

export const backdropOf = (part: unknown): string | undefined =>
  textAt(part, 'background.image.filename', 'background.image', 'background.media');

/** A course or a project may have a profile, for the block that shows it. Its title is longer than an unusual name. */
export const isOfWork = (profile: Entry): boolean =>
  !textAt(profile.data, 'role') &&
  (namesOtherThings(textAt(profile.data, 'user_groups.0')) ||
    (/^(?:[\w-]+ ){2,}[\w-]+$/.test(nameOfProfile(profile)) && !startsWithName(nameOfProfile(profile))));

/** A group may introduce itself with a profile of its own. */
export function isOfGroup(profile: Entry): boolean {
  const name = nameOfProfile(profile);
  return !startsWithName(name) && /[Ll]ab\b|[Ll]aborator|[Gg]roup|[Cc]ent(?:er|re)|(?:\p{Lu}[@&]?){3}/u.test(name);
}
