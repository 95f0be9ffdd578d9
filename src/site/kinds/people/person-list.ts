import { uniqBy } from 'es-toolkit/array';
import { hasProfile, isInGroup } from '../../../catalog/model.ts';
import { sortBy } from '../../../support/collections.ts';
import { fold } from '../../../text/fold.ts';
import type { Person, Site } from '../../collections/site.ts';
import type { List } from '../../lists/list-page.ts';
import { coauthorTally, topicTally, venueTally } from '../../lists/tallies.ts';
import { countedLink, initialsOf, yearsText } from '../../parts/cards.ts';
import { personJsonLd } from '../../parts/json-ld.ts';
import { latestNews } from '../../parts/news-card.ts';
import { profileLink } from '../../parts/profile-link.ts';
import { sectionOf } from '../../parts/section.ts';
import type { ProfileLink } from '../../props.ts';

/** Case, accents and stops make no other spelling. Of those that differ only so, one in capitals is the last choice. */
function otherSpellingsOf({ title, spellings }: Person): string[] {
  const best = sortBy(spellings, (spelling) => [Number(spelling === spelling.toUpperCase()), -spelling.length]);
  return uniqBy([title, ...best], fold)
    .slice(1)
    .sort();
}

export function personList(person: Person, site: Site): List {
  const { works, portrait, member } = person;
  const section = hasProfile(person) ? 'people' : 'authors';
  return {
    ...person,
    offers: isInGroup(person) ? ['bibtex', 'feed', 'embed'] : ['shortBibtex'],
    details() {
      const links = profileLinks(person, site);
      const spellings = otherSpellingsOf(person);
      const projects = site.projects.filter(({ people }) => people.includes(person));
      return {
        head: { jsonLd: personJsonLd(person, links, site.addresses), image: portrait?.src },
        eyebrow: site.link(sectionOf(section, site).title, `/${section}/`),
        profile: {
          ...{ links, spellings, photo: portrait, interests: member?.interests, now: member?.now },
          role: roleOf(person, site),
          initials: hasProfile(person) ? initialsOf(person) : undefined,
        },
        body: person.bodyFile,
        news: latestNews(
          site.news.filter(({ people }) => people.includes(person)),
          site,
        ),
        tallies: [
          { title: site.t('projects.title'), links: projects.map((project) => countedLink(project)) },
          topicTally(works, site),
          coauthorTally(person, site),
          venueTally(works, site),
        ],
      };
    },
  };
}

function roleOf({ member }: Person, site: Site): string | undefined {
  if (!member) return undefined;
  const standing = member.status !== 'external' && site.t(`person.${member.status}`);
  const group = member.status === 'member' ? member.group : undefined;
  return [member.role ?? group ?? standing, yearsText(member, site)].filter(Boolean).join(', ') || undefined;
}

function profileLinks({ member, orcid, dblp }: Person, { t }: Site): ProfileLink[] {
  return Object.entries({
    ...member?.links,
    ...(member?.email && { [t('person.email')]: `mailto:${member.email}` }),
    ...(orcid && { [`ORCID ${orcid}`]: `https://orcid.org/${orcid}` }),
    ...(dblp && { dblp: `https://dblp.org/pid/${dblp}` }),
    ...(member?.openalex && { OpenAlex: `https://openalex.org/${member.openalex}` }),
  }).map(profileLink);
}
