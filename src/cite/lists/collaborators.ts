import { bylineOf, type Person, type Work, yearOf } from '../../catalog/model.ts';
import { invertedName } from '../../formats/fields/name-forms.ts';
import { addTo, sortBy, unique } from '../../support/collections.ts';
import { fold } from '../../text/fold.ts';
import { toSpreadsheet } from './spreadsheet.ts';

interface Collaboration {
  author: Person;
  collaborator: Person;
  works: Work[];
}

/** Editing the volume that holds someone's paper is no collaboration. Editing a book together is. */
function collaborationsOf(author: Person, works: Work[]): Collaboration[] {
  const joint = new Map<Person, Work[]>();
  for (const work of works) {
    const people = unique(bylineOf(work).map(({ person }) => person));
    if (people.includes(author)) for (const person of people) if (person !== author) addTo(joint, person, work);
  }
  const all = Array.from(joint, ([collaborator, own]) => ({ author, collaborator, works: own }));
  return sortBy(all, ({ collaborator }) => fold(invertedName(collaborator.name)));
}

/** Each author's co-authors on some works, which come newest first, as funders ask for conflicts of interest. */
export function toCollaborators(authors: Person[], works: Work[]): string {
  return toSpreadsheet(
    authors.flatMap((author) => collaborationsOf(author, works)),
    {
      Name: ({ collaborator }) => invertedName(collaborator.name),
      ORCID: ({ collaborator }) => collaborator.orcid,
      'Last joint paper': (joint) => joint.works.map(yearOf).find(Boolean),
      'Joint papers': (joint) => joint.works.length,
      'Co-author of': ({ author }) => invertedName(author.name),
    },
  );
}
