import { Refusal } from '../support/diagnostic.ts';
import { didYouMean } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';
import { fold } from '../text/fold.ts';
import { MEMBER_STATUSES } from './declarations.ts';
import type { Person } from './model.ts';
import { limitOf, refuseUnknownKeys } from './query.ts';

// What <People>, <News> and <Projects> show.

export interface PeopleQuery {
  group?: string;
  status?: string;
}

export interface Limited {
  limit?: number | string;
}

export function selectMembers<Each extends Pick<Person, 'member'>>(people: Each[], query: PeopleQuery): Each[] {
  refuseUnknownKeys(query, ['group', 'status']);
  const { group, status = 'member' } = query;
  if (!MEMBER_STATUSES.some((each) => each === status && each !== 'external'))
    throw new Refusal(`Cannot read the status ${quote(status)}. Write member, alumni or collaborator.`);
  const groups = people.flatMap(({ member }) => member?.group ?? []);
  if (group && !groups.map(fold).includes(fold(group)))
    throw new Refusal(`There is no group ${quote(group)}.${didYouMean(group, groups)}`);
  return people.filter(
    ({ member }) => member?.status === status && (!group || fold(member.group ?? '') === fold(group)),
  );
}

export function selectFirst<Item>(items: Item[], query: Limited): Item[] {
  refuseUnknownKeys(query, ['limit']);
  return items.slice(0, limitOf(query));
}
