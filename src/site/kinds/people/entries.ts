import { pageTest } from '../../../catalog/author-pages.ts';
import { type Person, slugOf } from '../../../catalog/model.ts';
import {
  type BibliographyData,
  bibliographyData,
  bodyFileOf,
  type EntryMaker,
  type Source,
} from '../../collections/entry.ts';
import { type LocalFile, picturesOf } from '../../files/local.ts';
import type { Picture } from '../../props.ts';

/** The data of an entry of `people`: any author, in the group or not. Its id is the slug of their page. */
export interface PersonData extends BibliographyData, Pick<Person, 'name' | 'spellings' | 'orcid' | 'dblp' | 'member'> {
  /** Without one, `path` and `href` lead nowhere. See `authorPages` in site.yaml. */
  hasPage: boolean;
  portrait?: Picture;
  files: LocalFile[];
}

/** Whoever a project or a news item names has a page under every choice. */
export function pageTestOf({ catalog, newsItems, settings }: Source): (person: Person) => boolean {
  const qualifies = pageTest(settings.authorPages, catalog);
  const named = new Set([...catalog.projects, ...newsItems].flatMap(({ people }) => people));
  return (person) => qualifies(person) || named.has(person);
}

export const personEntries: EntryMaker<PersonData> = (source) => {
  const hasPage = pageTestOf(source);
  return source.catalog.people.map((person, order) => {
    const { name, spellings, orcid, dblp, member } = person;
    return {
      id: slugOf(person),
      data: {
        ...bibliographyData(person, order, source),
        ...picturesOf(member, ['portrait'], person.path, '', source),
        ...{ name, spellings, orcid, dblp, member },
        hasPage: hasPage(person),
        bodyFile: bodyFileOf(member),
      },
    };
  });
};
