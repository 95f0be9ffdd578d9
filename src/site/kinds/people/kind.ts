import { localFileEntries } from '../../files/local.ts';
import type { Kind } from '../kind.ts';
import { authorsPages } from './authors-page.ts';
import { type PersonData, personEntries } from './entries.ts';
import { peoplePages } from './people-page.ts';
import { personList } from './person-list.ts';

export const people: Kind<PersonData> = {
  entries: personEntries,
  routes: [
    ['people/[...path]', 'people/people.astro'],
    ['authors/[...path]', 'people/authors.astro'],
  ],
  pages: (site) => [...peoplePages(site), ...authorsPages(site)],
  lists: (site) => site.authors.map((person) => personList(person, site)),
  files: (site) => site.people.flatMap(({ path, files }) => localFileEntries(path, files, site.settings.root)),
};
