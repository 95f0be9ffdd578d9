import { type Language, languageOf } from '../../i18n/language.ts';
import { Addresses } from '../addresses.ts';
import type { NewsData } from '../kinds/news/entries.ts';
import type { FreePageData } from '../kinds/pages/entries.ts';
import type { PersonData } from '../kinds/people/entries.ts';
import type { ProjectData } from '../kinds/projects/entries.ts';
import type { Publication } from '../kinds/publications/entries.ts';
import type { RedirectData } from '../kinds/redirects/entries.ts';
import type { SettingsData } from '../kinds/settings/entries.ts';
import type { TopicData } from '../kinds/topics/entries.ts';
import type { VenueData } from '../kinds/venues/entries.ts';
import type { Link } from '../props.ts';
import type { BibliographyData, Entry } from './entry.ts';

/** The data of each collection's entries. */
export interface CollectionData {
  publications: Publication;
  people: PersonData;
  news: NewsData;
  projects: ProjectData;
  topics: TopicData;
  venues: VenueData;
  years: BibliographyData;
  pages: FreePageData;
  redirects: RedirectData;
  offprint: SettingsData;
}

export type CollectionName = keyof CollectionData;
export type Collections = { [Name in CollectionName]: Entry<CollectionData[Name]>[] };

// The same data, with each id replaced by what it names.

export type Bibliography<Data extends BibliographyData = BibliographyData> = Omit<Data, 'works'> & { works: Paper[] };
export type Person = Bibliography<PersonData>;
export type Topic = Bibliography<TopicData>;
export type Venue = Bibliography<VenueData>;

export type Project = Omit<Bibliography<ProjectData>, 'people'> & { people: Person[] };
export type NewsItem = Omit<NewsData, 'works' | 'people'> & { works: Paper[]; people: Person[] };

export interface Credit {
  name: Publication['credits']['authors'][number]['name'];
  person: Person;
}

export interface Paper extends Omit<Publication, 'authors' | 'topics' | 'venue'> {
  authors: Credit[];
  editors: Credit[];
  topics: Topic[];
  venue?: Venue;
}

/** Every collection, in the site's order and linked up. */
export interface Site extends Language {
  settings: SettingsData;
  addresses: Addresses;
  works: Paper[];
  people: Person[];
  /** Those of `people` who have a page. */
  authors: Person[];
  topics: Topic[];
  venues: Venue[];
  news: NewsItem[];
  projects: Project[];
  years: Bibliography[];
  pages: FreePageData[];
  redirects: RedirectData[];
  link(label: string, path: string): Link;
}

function byId<Data extends { order: number }, Item>(
  entries: Entry<Data>[],
  link: (data: Data) => Item,
): Map<string, Item> {
  return new Map(entries.toSorted((a, b) => a.data.order - b.data.order).map(({ id, data }) => [id, link(data)]));
}

const inOrder = <Data extends { order: number }>(entries: Entry<Data>[]): Data[] => [
  ...byId(entries, (data) => data).values(),
];

/** An id whose entry is missing is skipped, so a site can filter any collection. */
export function linkSite(collections: Collections): Site {
  const [settings] = inOrder(collections.offprint);
  if (!settings) throw new Error('The collection "offprint" is empty. See src/content.config.ts.');
  const addresses = new Addresses(settings);

  const works = byId(collections.publications, (data): Paper => ({
    ...data,
    authors: [],
    editors: [],
    topics: [],
    venue: undefined,
  }));
  const withWorks = <Data extends { works: string[] }>(data: Data): Omit<Data, 'works'> & { works: Paper[] } => ({
    ...data,
    works: data.works.flatMap((id) => works.get(id) ?? []),
  });
  const people = byId(collections.people, withWorks);
  const topics = byId(collections.topics, withWorks);
  const venues = byId(collections.venues, withWorks);
  const withPeople = <Data extends { people: string[] }>(data: Data): Omit<Data, 'people'> & { people: Person[] } => ({
    ...data,
    people: data.people.flatMap((id) => people.get(id) ?? []),
  });
  const credited = (credits: Publication['credits']['authors']): Credit[] =>
    credits.flatMap(({ name, person: id }) => {
      const person = people.get(id);
      return person ? { name, person } : [];
    });
  for (const { id, data } of collections.publications) {
    Object.assign(works.get(id) as Paper, {
      authors: credited(data.credits.authors),
      editors: credited(data.credits.editors),
      topics: data.topics.flatMap((topic) => topics.get(topic) ?? []),
      venue: venues.get(data.venueId ?? ''),
    });
  }

  return {
    ...languageOf(settings.dictionary),
    settings,
    addresses,
    works: [...works.values()],
    people: [...people.values()],
    authors: [...people.values()].filter(({ hasPage }) => hasPage),
    topics: [...topics.values()],
    venues: [...venues.values()],
    news: inOrder(collections.news).map(withWorks).map(withPeople),
    projects: inOrder(collections.projects).map(withWorks).map(withPeople),
    years: inOrder(collections.years).map(withWorks),
    pages: inOrder(collections.pages),
    redirects: inOrder(collections.redirects),
    link: (label, path) => ({ label, href: addresses.href(path) }),
  };
}
