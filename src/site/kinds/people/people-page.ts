import { groupBy, sortBy } from '../../../support/collections.ts';
import { fold } from '../../../text/fold.ts';
import type { Person, Site } from '../../collections/site.ts';
import { alumniGroups, inOrder, memberCard } from '../../parts/cards.ts';
import { linkedText } from '../../parts/linked-text.ts';
import { hasContent, sectionOf } from '../../parts/section.ts';
import type { PeoplePage } from '../../props.ts';
import type { PageEntry } from '../../routes/page-entry.ts';

export function peoplePages(site: Site): PageEntry<PeoplePage>[] {
  return hasContent('people', site) ? [{ path: '/people/', describe: () => peoplePage(site) }] : [];
}

function peoplePage(site: Site): PeoplePage {
  const { people, t } = site;
  const members = inOrder(people, 'member', site);
  // Those who left last come first.
  const alumni = sortBy(inOrder(people, 'alumni', site), ({ member }) => -(member?.to ?? 0));
  const lead = site.pages.find(({ path }) => path === '/people/')?.alumni;
  const summary = t('people.count', { count: members.length });
  const { title, description = t('list.description', { title, summary }), body } = sectionOf('people', site);
  return {
    kind: 'people',
    head: { title, description },
    summary: members.length > 0 ? summary : '',
    body,
    groups: [
      ...portraitGroups(members, t('authors.members'), site),
      ...portraitGroups(inOrder(people, 'collaborator', site), t('authors.collaborators'), site),
    ],
    alumniLead: lead ? linkedText(lead, site.addresses) : undefined,
    alumni: alumni.map((person) => memberCard(person, site)),
    alumniGroups: alumniGroups(alumni, site),
  };
}

/** Each under its name as the settings spell it. */
function portraitGroups(people: Person[], titleOfOthers: string, site: Site): PeoplePage['groups'] {
  return Array.from(
    groupBy(people, ({ member }) => fold(member?.group ?? '')),
    ([group, own]) => ({
      title: site.settings.groups.find((each) => fold(each) === group) ?? own[0]?.member?.group ?? titleOfOthers,
      cards: own.map((person) => memberCard(person, site)),
    }),
  );
}
