import type { Person, Topic } from '../../catalog/model.ts';
import { sortBy } from '../../support/collections.ts';
import type { Context } from './context.ts';
import type { MemberCard, TopicCard } from './types.ts';

function initialsOf({ name, title }: Person): string {
  const parts = name.given ? [name.given, name.family?.match(/\p{Lu}.*/u)?.[0] ?? name.family ?? ''] : [title];
  return parts.map(([letter = '']) => letter).join('');
}

/** In the order that their files give, then by family name. */
export function memberCards(status: 'member' | 'alumni', context: Context): MemberCard[] {
  const people = context.project.catalog.people.filter(({ member }) => member?.status === status);
  return sortBy(people, ({ member }) => member?.order ?? Infinity).map((person) => ({
    ...context.shelfLink(person),
    role: person.member?.role,
    initials: initialsOf(person),
    photo: context.attachments.picture(person, 'portrait', context.addresses),
  }));
}

export function largestFirst(topics: Topic[]): Topic[] {
  return sortBy(topics, ({ works, title }) => [-works.length, title]);
}

export function topicCard(topic: Topic, context: Context): TopicCard {
  return { ...context.shelfLink(topic), description: topic.declared.description };
}
