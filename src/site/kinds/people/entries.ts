import { type Person, slugOf } from '../../../catalog/model.ts';
import { type BibliographyData, bibliographyData, bodyFileOf, type EntryMaker } from '../../collections/entry.ts';
import { type LocalFile, picturesOf } from '../../files/local.ts';
import type { Picture } from '../../props.ts';

/** The data of an entry of `people`: any author, in the group or not. Its id is the slug of their page. */
export interface PersonData extends BibliographyData, Pick<Person, 'name' | 'spellings' | 'orcid' | 'dblp' | 'member'> {
  /** Without one, `path` and `href` lead nowhere. See `authorPages` in site.yaml. */
  hasPage: boolean;
  portrait?: Picture;
  files: LocalFile[];
}

export const personEntries: EntryMaker<PersonData> = (source) => {
  return source.catalog.people.map((person, order) => {
    const { name, spellings, orcid, dblp, member } = person;
    return {
      id: slugOf(person),
      data: {
        ...bibliographyData(person, order, source),
        ...picturesOf(member, ['portrait'], person.path, '', source),
        ...{ name, spellings, orcid, dblp, member },
        hasPage: source.hasPage(person),
        bodyFile: bodyFileOf(member),
      },
    };
  });
};
