import { has, textAt } from '../../formats/syntax/data.ts';
import type { Section } from '../model.ts';
import { type Data, type Entry, inLowerCase } from './entries.ts';
import { startsWithName } from './personal-names.ts';
import { namesOtherThings, PROJECT_TITLES, RESEARCH, sectionNamed, THE_GROUP } from './vocabulary.ts';

// Whether an entry, or a page, is of papers, people, news or projects.

/** Unlike a reading list, these hold the group's own. */
const OWN_WORK = /^(?:highlights|featured|selected|(?:research.)?outputs?)$/i;

/** As in "researchlist" and "previous_research". */
const AROUND_RESEARCH = /^(?:previous|past|current)_?|_?list$/g;

/** A list called "student_projects" or "for-students" holds no students. */
const sectionOfList = (list = ''): Section | undefined =>
  /^professors?$/.test(list)
    ? 'people'
    : sectionNamed(
        list
          .replace(/^(?:for|prospective)[ _-]students$/, '')
          .replace(
            /^.*[ _-](?=(?:projects|news|theses|topics|jobs|positions|photos|pictures|carousel|gallery|slides)$)/i,
            '',
          ),
      );

/** The section that an entry's list is named for. One that is called "research" may hold papers or projects. */
export function sectionOfEntry(entry: Entry): Section | undefined {
  const { list = '', data } = entry;
  if (isRoster(entry)) return undefined;
  if (list && /^(?:member|person)$/.test(textAt(data, 'layout') ?? '') && startsWithName(textAt(data, 'title') ?? ''))
    return 'people';
  // HugoBlox's papers may be in a folder for each kind.
  if (/^(?:journal|conference)s?$/.test(list) && has(data, 'publication_types')) return 'papers';
  if (OWN_WORK.test(list) && isPublished(data) && has(data, 'authors')) return 'papers';
  const isResearch = RESEARCH.test(list.replace(AROUND_RESEARCH, ''));
  const section = isResearch ? (isPublished(data) ? 'papers' : 'projects') : sectionOfList(list);
  // Without a title it stays a part of its page.
  const needsTitle = section === 'projects' || isResearch;
  return needsTitle && !textAt(inLowerCase(data), ...PROJECT_TITLES, 'title', 'name') ? undefined : section;
}

/** A page such as "Former members", which is kept among the pages of single people. */
function isRoster({ list, data, addresses }: Entry): boolean {
  const isNamed = Object.keys(data).some((key) => /name/i.test(key));
  const title = textAt(data, 'title') ?? '';
  return (
    addresses.length > 0 &&
    !isNamed &&
    /\b(?:alumni|members|students|collaborators)$/i.test(title) &&
    sectionOfList(list) === 'people'
  );
}

export const isPublished = (data: Data): boolean =>
  has(data, 'venue', 'journal', 'citation', 'publication', 'publisher');

const ONE_PROJECT = /\/(?:proje[ck]?ts?|grants)\/(?!past|current|ongoing|completed|index)[^/]/i;

export const ONE_PERSON = /\/(?:people|members|team)\/[^/]/i;

/** Its papers are others'. */
const READING_LIST =
  /^[^|]*\b(?:papers (?:we (?:read|like|love)|to read)|paper (?:reading|summaries|reviews|notes)|reading (?:list|group))\b/i;

/** A lab may put its template's portfolio to another use. */
export function showsNoWork({ data }: Entry): boolean {
  const title = textAt(data, 'title') ?? '';
  return namesOtherThings(title) || /^(?:press|media|(?:photo )?gallery|photos|photography)$/i.test(title);
}

/** The section that a page is about, by its title or its address. */
export function sectionOfPage(page: Entry): Section | undefined {
  const {
    list,
    data,
    addresses: [address],
  } = page;
  if ((list && !isRoster(page)) || address === '/' || ONE_PROJECT.test(address ?? '')) return undefined;
  // Its headings are someone's posts, whatever it is called.
  if (data.layout === 'cv') return undefined;
  const names = [textAt(data, 'title'), address];
  // Those on a page of their own are not of the group.
  if (/^\W*collaborat\w+\W*$/i.test(names[0] ?? '')) return undefined;
  if (READING_LIST.test(names[0] ?? '')) return undefined;
  if (ONE_PERSON.test(address ?? '') && startsWithName(names[0] ?? '')) return undefined;
  if (address?.startsWith('/portfolio') && showsNoWork(page)) return undefined;
  const isOfGroup = names.some((name) => THE_GROUP.test(name ?? '')) && !page.file.includes('teaching/');
  // A title that only the browser's tab shows may be left over from another page.
  const telling = / [-|] /.test(names[0] ?? '') ? names.toReversed() : names;
  return telling.map(sectionNamed).find(Boolean) ?? (isOfGroup ? 'people' : undefined);
}

/** A page that invites students to join is no list of them. */
export const isInvitation = ({ data }: Entry): boolean =>
  /join|prospective|open|vacanc|position|guide|resources|^for |^theses$/i.test(textAt(data, 'title') ?? '');
