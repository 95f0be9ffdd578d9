import { bylineOf, isInGroup, type Person, type Work } from '../../../catalog/model.ts';
import { unique } from '../../../support/collections.ts';
import { plural } from '../../../support/phrases.ts';
import { chartOf } from '../chart.ts';
import type { Context, PageEntry } from '../context.ts';
import { personJsonLd } from '../metadata/json-ld.ts';
import type { Link, ListPage } from '../types.ts';
import { BIBTEX_FILE, FEED_FILE, type ShelfDetails, shelfPages, tallyOf } from './shelf.ts';

/** Sharing a paper with more people than this says little, and counting them for each would be quadratic. */
export const LARGE_COLLABORATION = 100;

const authorsOf = (work: Work): Person[] =>
  bylineOf(work).length > LARGE_COLLABORATION ? [] : unique(bylineOf(work).map(({ person }) => person));

function tallies(works: Work[], context: Context): Record<'topics' | 'venues' | 'authors', ListPage['tallies']> {
  return {
    topics: tallyOf(
      'Topics',
      works.flatMap(({ topics }) => topics),
      context,
    ),
    venues: tallyOf(
      'Venues',
      works.map(({ venue }) => venue),
      context,
    ),
    authors: tallyOf('Authors', works.flatMap(authorsOf), context),
  };
}

/** The list of all papers, and that of each author, topic, venue and year. */
export function listPages(context: Context): PageEntry[] {
  const { works, people, topics, venues, years } = context.project.catalog;
  const siteChart = chartOf(works, (year) => context.addresses.href(`/years/${year}/`));
  return [
    ...shelfPages({ path: '/papers/', title: 'Papers', works }, context, () => {
      const counted = tallies(works, context);
      const files = { BibTeX: BIBTEX_FILE, RIS: 'publications.ris', 'CSL-JSON': 'publications.json', Feed: FEED_FILE };
      const downloads = Object.entries(files).map(([label, file]) => context.link(label, `/${file}`));
      return { tallies: [...counted.topics, ...counted.venues], downloads };
    }),
    ...people.flatMap((person) =>
      shelfPages(person, context, () => aboutPerson(person, context), { isSyndicated: isInGroup(person) }),
    ),
    ...topics.flatMap((topic) => {
      const describe = (): ShelfDetails => {
        const counted = tallies(topic.works, context);
        const { description, hasBody, file } = topic.declared;
        return {
          eyebrow: context.link('Topics', '/topics/'),
          lead: description,
          body: hasBody ? file : undefined,
          tallies: [...counted.authors, ...counted.venues],
        };
      };
      return shelfPages(topic, context, describe, { isSyndicated: true });
    }),
    ...venues.flatMap((venue) =>
      shelfPages(venue, context, () => {
        const counted = tallies(venue.works, context);
        return {
          eyebrow: context.link('Venues', '/venues/'),
          profile: {
            role: venue.short === venue.title ? undefined : venue.short,
            links: venue.url ? [{ label: 'Website', href: venue.url }] : [],
            spellings: venue.spellings,
          },
          tallies: [...counted.topics, ...counted.authors],
        };
      }),
    ),
    ...years.flatMap((year) =>
      shelfPages(year, context, () => {
        const counted = tallies(year.works, context);
        return {
          head: { title: `Papers of ${year.title}` },
          eyebrow: context.link('Papers', '/papers/'),
          summary: plural(year.works.length, 'paper'),
          chart: siteChart,
          tallies: [...counted.topics, ...counted.venues, ...counted.authors],
        };
      }),
    ),
  ];
}

function aboutPerson(person: Person, context: Context): ShelfDetails {
  const { member, works, spellings } = person;
  const counted = tallies(works, context);
  const coauthors = works.flatMap(authorsOf).filter((other) => other !== person);
  const links = profileLinks(person);
  const photo = context.attachments.picture(person, 'portrait', context.addresses);
  return {
    head: { jsonLd: personJsonLd(person, links, context.addresses), image: photo?.src },
    eyebrow: context.link('Authors', '/authors/'),
    profile: { role: roleOf(person), photo, links, spellings },
    body: member?.hasBody ? member.file : undefined,
    tallies: [...counted.topics, ...tallyOf('Co-authors', coauthors, context), ...counted.venues],
  };
}

function roleOf({ member }: Person): string | undefined {
  const { role, from, to, status } = member ?? {};
  const years =
    from && to
      ? unique([from, to]).join('–')
      : from
        ? `${status === 'alumni' ? 'from' : 'since'} ${from}`
        : to && `until ${to}`;
  const standing = status === 'alumni' ? 'Former member' : status === 'member' ? 'Member' : undefined;
  return [role ?? standing, years].filter(Boolean).join(', ') || undefined;
}

function profileLinks({ member, orcid, dblp }: Person): Link[] {
  const links = {
    ...member?.links,
    Email: member?.email && `mailto:${member.email}`,
    ...(orcid && { [`ORCID ${orcid}`]: `https://orcid.org/${orcid}` }),
    ...(dblp && { dblp: `https://dblp.org/pid/${dblp}` }),
    ...(member?.openalex && { OpenAlex: `https://openalex.org/${member.openalex}` }),
  };
  return Object.entries(links).flatMap(([label, href]) => (href ? { label, href } : []));
}
