import { partition } from 'es-toolkit/array';
import { upperFirst } from 'es-toolkit/string';
import { groupBy, sortBy, unique } from '../../support/collections.ts';
import { shorten } from '../../support/phrases.ts';
import { fold } from '../../text/fold.ts';
import type { Bibliography, Person, Project, Site, Topic } from '../collections/site.ts';
import type { AlumniGroup, CountedLink, MemberCard, ProjectCard, TopicCard } from '../props.ts';

const EXCERPT = 200;
const LONGEST_PLAIN_LIST = 12;

export function countedLink({ title, href, works }: Bibliography, count = works.length): CountedLink {
  return { label: title, href, count };
}

export function initialsOf({ name, title }: Person): string {
  const parts = name.given ? [name.given, name.family?.match(/\p{Lu}.*/u)?.[0] ?? name.family ?? ''] : [title];
  return parts.map(([letter = '']) => letter).join('');
}

/** "2019–2023", "since 2019" or "until 2023". An alumnus's last year stands alone, since it is often that of a degree. */
export function yearsText(
  { from, to, status, isFinished }: { from?: number; to?: number; status?: string; isFinished?: boolean },
  { t }: Site,
): string | undefined {
  if (from && to) return unique([from, to]).join('–');
  if (from) return t(status === 'alumni' || isFinished ? 'person.from' : 'person.since', { year: from });
  if (to && status === 'alumni') return String(to);
  return to ? t('person.until', { year: to }) : undefined;
}

/** By the site's order of groups, then in the order that their files give, then by family name. */
export function inOrder(people: Person[], status: string, { settings }: Site): Person[] {
  const groups = settings.groups.map(fold);
  const orderOf = ({ member }: Person): number => member?.order ?? Infinity;
  const members = people.filter(({ member }) => member?.status === status);
  const [grouped, others] = partition(members, ({ member }) => !!member?.group);
  // The head of a group is often in none of its parts.
  const first = Math.min(...grouped.map(orderOf));
  const rankOfOthers = first < Infinity && others.some((person) => orderOf(person) < first) ? 0 : Infinity;
  const rankOf = (group?: string): number =>
    group ? groups.indexOf(fold(group)) + 1 || groups.length + 1 : rankOfOthers;
  return sortBy(members, (person) => [rankOf(person.member?.group), orderOf(person)]);
}

export function memberCard(person: Person, site: Site): MemberCard {
  const { member } = person;
  return {
    ...countedLink(person),
    role: member?.role,
    initials: initialsOf(person),
    photo: person.portrait,
    years: member && yearsText(member, site),
    now: member?.now,
  };
}

export function memberCards(status: 'member' | 'alumni', site: Site): MemberCard[] {
  return inOrder(site.people, status, site).map((person) => memberCard(person, site));
}

/** A long list of alumni is easier to scan by their groups. Those with none come first, under no heading. */
export function alumniGroups(alumni: Person[], site: Site): AlumniGroup[] {
  const keyOf = ({ member }: Person): string => (alumni.length > LONGEST_PLAIN_LIST ? fold(member?.group ?? '') : '');
  const ranks = unique(inOrder(alumni, 'alumni', site).map(keyOf));
  const groups = sortBy([...groupBy(alumni, keyOf)], ([key]) => (key ? ranks.indexOf(key) : -1));
  return groups.map(([key, own]) => ({
    title: key && groups.length > 1 ? own[0]?.member?.group : undefined,
    cards: own.map((person) => memberCard(person, site)),
  }));
}

export function summaryOrOpening({ summary, text }: { summary?: string; text: string }): string | undefined {
  return summary ?? (shorten(text, EXCERPT) || undefined);
}

export function projectCard(project: Project, site: Site): ProjectCard {
  const { card, funder } = project;
  const summary = summaryOrOpening(project);
  return { ...countedLink(project), summary, picture: card, years: upperFirst(yearsText(project, site) ?? ''), funder };
}

export function largestFirst(topics: Topic[]): Topic[] {
  return sortBy(topics, ({ works, title }) => [-works.length, title]);
}

export function topicCard(topic: Topic): TopicCard {
  return { ...countedLink(topic), description: topic.description };
}
