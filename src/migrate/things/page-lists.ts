import { xor } from 'es-toolkit/array';
import { once } from 'es-toolkit/function';
import { escape } from 'es-toolkit/string';
import type { MemberStatus } from '../../catalog/declarations.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { groupBy, runsOf, unique } from '../../support/collections.ts';
import type { Checkout } from '../checkout.ts';
import type { PaperPage, Section } from '../model.ts';
import { anchor, citation, listMark, type ListName } from '../reading/html.ts';
import { plainAt, toHtml } from '../reading/markdown.ts';
import { listMarkup } from '../reading/cards.ts';
import type { Listed, View } from '../reading/survey.ts';
import { keysIn } from './bibliographies.ts';
import { YEAR } from './by-hand/blocks.ts';
import { paperNamer, titleOfPaper } from './papers.ts';
import { type Person, statusOf } from './same-person.ts';

// A free page may list only some people, papers, posts or projects, such as the alumni or those of one theme.

type PageLists = Pick<View, 'listed' | 'bibliographies'>;

/** What stands for a page's list of a section: Offprint's own list if that has the same items, or else the items. */
export function listMaker(
  all: PageLists,
  { papers, people, projects, news }: { papers: PaperPage[]; people: Person[]; projects: Listed[]; news: Listed[] },
  checkout: Checkout,
): (lists: PageLists, section: Section) => string {
  const keysOf = ({ bibliographies }: PageLists): string[] => bibliographies.flatMap((each) => keysIn(each, checkout));
  const paperCount = once(() => papersIn(all, titleOfPaper, keysOf(all)).length);
  const nameOf = paperNamer(papers);
  return (lists, section) => {
    if (section === 'people') return peopleMarkup(lists.listed, people);
    if (section === 'projects') return cardsOfPart(lists.listed, projects) ?? listMark(section);
    // A blog and the short news are one list now.
    const isOfItsLists = ({ entry }: Listed): boolean => lists.listed.some((each) => each.entry.list === entry.list);
    if (section === 'news') return cardsOfPart(lists.listed, news.filter(isOfItsLists)) ?? listMark(section);
    const keys = keysOf(lists);
    if (papersIn(lists, titleOfPaper, keys).length >= paperCount()) return listMark(section);
    const years = new Map(
      lists.listed.map(({ entry, headings }) => [nameOf(entry), headings.findLast((each) => YEAR.test(each))]),
    );
    return citationsOf(papersIn(lists, nameOf, keys), years);
  };
}

/** Under the years that headed them. */
function citationsOf(papers: string[], years: Map<string | undefined, string | undefined>): string {
  const runs = runsOf(papers, (paper, at) => years.get(paper) !== years.get(papers[at - 1]));
  const areHeaded = runs.length > 1 && papers.every((paper) => years.get(paper));
  const headingOf = (run: string[]): string => (areHeaded ? `<h3>${years.get(run[0])}</h3>` : '');
  return runs.map((run) => headingOf(run) + run.map((paper) => `<p>${citation(paper)}</p>`).join('')).join('');
}

function papersIn({ listed }: PageLists, nameOf: typeof titleOfPaper, keys: string[]): string[] {
  return unique([...listed.map(({ section, entry }) => (section === 'papers' ? nameOf(entry) : undefined)), ...keys]);
}

const ON_CARD = new Set(['title', 'summary', 'description', 'picture', 'img', 'image']);

/** Only one with a page of its own can be linked to. */
function cardsOfPart(listed: Listed[], all: Listed[]): string | undefined {
  const own = all.filter(({ entry }) => listed.some((each) => each.entry === entry));
  const isPart =
    own.length > 0 &&
    own.length < all.length &&
    own.every(({ entry }) => entry.addresses.length > 0 && entry.data.title);
  return isPart ? toHtml(listMarkup(own.map(({ entry }) => ({ entry, headings: [], fields: ON_CARD })))) : undefined;
}

function peopleMarkup(listed: Listed[], everyone: Person[]): string {
  const headingOver = new Map(
    listed.flatMap(({ entry, headings }) =>
      everyone
        .filter(({ entries }) => entries.includes(entry))
        .map((person) => [person, headings.at(-1) ?? ''] as const),
    ),
  );
  const whole = [...groupBy(everyone, statusOf)]
    .filter(([, group]) => group.every((person) => headingOver.has(person)))
    .map(([status]) => status);
  const others = groupBy(headingOver.keys(), (person) =>
    whole.includes(statusOf(person)) ? undefined : headingOver.get(person),
  );
  const members = everyone.filter((person) => statusOf(person) === 'member');
  const groups = Array.from(others, ([heading, group]) => {
    const title = heading && others.size > 1 ? `<h3>${escape(heading)}</h3>` : '';
    const name = textAt(group[0]?.details, 'group');
    const isWhole =
      name &&
      xor(
        group,
        members.filter(({ details }) => details.group === name),
      ).length === 0;
    return title + (isWhole ? listMark('people', name) : `<ul>${group.map(lineOf).join('')}</ul>`);
  });
  const marked = (status: MemberStatus, list: ListName): string => (whole.includes(status) ? listMark(list) : '');
  return (
    marked('member', 'people') + groups.join('') + marked('collaborator', 'collaborators') + marked('alumni', 'alumni')
  );
}

function lineOf({ slug, details }: Person): string {
  const [name, role, now] = ['name', 'role', 'now'].map((field) => escape(plainAt(details, field) ?? ''));
  return `<li>${anchor(`/authors/${slug}/`, name)}${role && `, ${role}`}${now && ` → ${now}`}</li>`;
}
