import { intersection } from 'es-toolkit/array';
import { asText, listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import type { Section } from '../model.ts';
import { asData, type Data, type Entry, inLowerCase, isProfile, isUnlisted } from '../reading/entries.ts';
import { nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import type { Listed } from '../reading/survey.ts';
import { sectionOfEntry } from '../reading/sections.ts';
import {
  headsNoPeople,
  headsPeople,
  namesAlumni,
  namesCollaborators,
  namesOneKind,
  namesOtherThings,
  sectionNamed,
} from '../reading/vocabulary.ts';
import { YEAR } from '../things/by-hand/blocks.ts';
import type { HugoSite } from './site.ts';
import { type Block, isOfGroup, isOfWork } from './blocks.ts';

/** Among the members they may pass for some, but not on a page of their own. */
const PETS = /^(?:our |lab )?pets\b/i;

/** Its teachers need not be of the group. */
const COURSE = /\/(?:classes|courses?|teaching)\/[^/]+\//;

/** The folder that a block lists where it names none. */
const USUAL_FOLDERS: [block: RegExp, folder: RegExp][] = [
  [/pub|featured/, /^publications?$/],
  [/portfolio|project/, /^projects?$/],
  [/^(?:collection|pages|posts)$|news/, /^(?:posts?|blog|news)$/],
];

/** The field that each filter looks at, and whether a page is to have one of its terms there or none. */
const TERM_FILTERS: Record<string, [field: string, isWanted: boolean]> = {
  tag: ['tags', true],
  tags: ['tags', true],
  exclude_tags: ['tags', false],
  category: ['categories', true],
};

function inBlockOrder(people: Entry[], content: Data): Entry[] {
  const field = (textAt(content, 'sort_by') ?? 'weight').replace(/^\.?Params\./, '').toLowerCase();
  const sorted = sortBy(people, ({ data }) => {
    const value = textAt(inLowerCase(data), field) ?? '';
    return [Number(value) || 0, value, textAt(data, 'last_name', 'name.family') ?? ''];
  });
  return content.sort_ascending === false ? sorted.reverse() : sorted;
}

const buttonsOf = (content: Data): unknown[] => ['filter_button', 'buttons'].flatMap((key) => listAt(content, key));

/** A portfolio of people has its groups as buttons. That of the alumni says most. */
function buttonsPicking({ data }: Entry, content: Data): string[] {
  const names = buttonsOf(content)
    .filter((button) => textsAt(data, 'tags').includes(textAt(button, 'tag') ?? ''))
    .flatMap((button) => textsAt(button, 'name'))
    .filter(headsPeople);
  return sortBy(names, (name) => Number(!namesAlumni(name))).slice(0, 1);
}

/** A portfolio shows only what one of its buttons picks, unless one picks all. */
function tagsOfButtons(content: Data): Data {
  const tags = buttonsOf(content).map((each) => textAt(each, 'tag') ?? '*');
  return tags.length > 0 && tags.every((tag) => /^[^*.,]+$/.test(tag)) ? { tags } : {};
}

/** By the names of a block and of its page. A theme of research may be "Water Resources". */
const showsNoProjects = (names: (string | undefined)[]): boolean =>
  !/research|project|activities/i.test(names.join()) &&
  names.some((name = '') => namesOtherThings(name) || /^(?:events|resources)$/i.test(name));

export function listedBy({ name, content, profile }: Block, { documents, layouts }: HugoSite, page: Entry): Listed[] {
  const people = documents.filter(isProfile);
  const groups = listAt(content, 'user_groups').flatMap((group) => asText(group) ?? textAt(group, 'name') ?? []);
  if (name === 'team-showcase' && groups.length === 0)
    return inBlockOrder(people, content).map((entry) => ({ entry, section: 'people', headings: [] }));
  const over = textsAt(content, 'title').filter(
    (title) =>
      namesCollaborators(title) || (namesAlumni(title) && (namesOneKind(title) || /^\S+ alumni$/i.test(title))),
  );
  if (groups.length > 0 && (name === 'people' || !textAt(content, 'page_type')))
    return groups.flatMap((group, at) => {
      // Years may divide the alumni before them.
      const whole = YEAR.test(group)
        ? groups
            .slice(0, at)
            .filter((each) => !YEAR.test(each))
            .slice(-1)
        : [];
      // An alumnus who collaborates is an alumnus.
      const rivals = namesCollaborators(group) ? groups.filter((each) => namesAlumni(each) && each !== group) : [];
      const members = people.filter(({ data }) => {
        const own = textsAt(data, 'user_groups');
        return own.includes(group) && intersection(own, rivals).length === 0;
      });
      const areOthers = headsNoPeople(group) || PETS.test(textAt(page.data, 'title') ?? '') || COURSE.test(page.file);
      return inBlockOrder(members, content).map((entry) => ({
        entry,
        section: areOthers ? undefined : sectionOfEntry(entry),
        headings: [...over, ...whole.filter(namesAlumni), wordsIn(nodesOf(group))],
      }));
    });
  if (profile)
    return isOfGroup(profile) || isOfWork(profile) ? [] : [{ entry: profile, section: 'people', headings: [] }];

  // It may be the copy of a widget that lists pages, with that one's settings.
  if (/^(?:blank|markdown|people)$/.test(name)) return [];
  // The oldest widget of projects has another word for it, and labs copy that widget.
  const readsFolder =
    name === 'projects' || layouts.get(`layouts/partials/widgets/${name}.html`)?.includes('.Params.folder');
  const named = ['filters.folders', 'page_type', ...(readsFolder ? ['folder'] : [])].flatMap((key) =>
    textsAt(content, key),
  );
  const usual = USUAL_FOLDERS.find(([block]) => block.test(name))?.[1];
  // A page's type is its folder's name, unless it gives another.
  const typeOf = ({ data }: Entry): string | undefined =>
    textsAt(content, 'page_type').find((type) => type === data.type);
  const isInFolder = (entry: Entry): boolean =>
    named.length > 0
      ? named.includes(entry.list ?? '') || !!(entry.list && typeOf(entry))
      : !!usual?.test(entry.list ?? '');
  const filters = { ...tagsOfButtons(content), ...asData(content.filters) };
  const passes = ({ data }: Entry): boolean =>
    !isUnlisted(data) &&
    (!filters.featured_only || data.featured === true) &&
    Object.entries(TERM_FILTERS).every(([filter, [field, isWanted]]) => {
      const [terms = [], own = []] = [textsAt(filters, filter), textsAt(data, field)].map((each) => each.map(slugify));
      const hasOne = intersection(terms, own).length > 0;
      return terms.length === 0 || hasOne === isWanted;
    });
  const isUnderstood = Object.entries(filters).every(
    ([key, value]) => !value || key in TERM_FILTERS || ['folders', 'featured_only'].includes(key),
  );
  // A project's or a person's page only picks from the papers and news that are shown elsewhere.
  const isOwn = ({ list }: Entry): boolean =>
    !page.list || (isUnderstood && named.length > 0 && !['papers', 'news'].includes(sectionNamed(list) ?? ''));
  const shown = documents.filter((entry) => isInFolder(entry) && isOwn(entry) && passes(entry));
  // A lab may keep its news in the folder that is meant for talks.
  const isNews = /^(?:(?:latest|recent) )?news$/i.test(plainAt(content, 'title') ?? '');
  const isOfResearch = name === 'portfolio' && /^(?:research|projects)$/i.test(plainAt(content, 'title') ?? '');
  // Its equipment or its events may be in the one for projects, which has cards and filters.
  const isOther = showsNoProjects([textAt(content, 'title'), page.list ? '' : page.id]);
  const sectionOf = (entry: Entry): Section | undefined => {
    const section = sectionOfEntry(entry) ?? (isNews ? 'news' : isOfResearch ? 'projects' : undefined);
    return isOther && section === 'projects' ? undefined : section;
  };
  const headings = [plainAt(content, 'title') ?? []].flat();
  const headingsOf = (entry: Entry): string[] =>
    sectionOf(entry) === 'people' ? [...headings, ...buttonsPicking(entry, content)] : headings;
  return shown.map((entry) => ({ entry, section: sectionOf(entry), headings: headingsOf(entry) }));
}
