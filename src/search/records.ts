import { bylineOf, isInGroup, yearOf } from '../catalog/model.ts';
import { displayName } from '../formats/fields/name-forms.ts';
import { sortBy } from '../support/collections.ts';
import type { Field, Subject } from './fields.ts';
import { type Searchable, summaryOf, type Work } from './searchable.ts';

/** The texts of a paper. */
export type PaperRecord = Record<Field | 'summary', string>;

export interface SubjectRecord {
  subject: Subject;
  names: string;
  prose: string;
}

const joined = (...texts: (string | number | undefined)[]): string => texts.filter(Boolean).join(' ');

export function paperRecord(work: Work): PaperRecord {
  const { title, facts, key, venue } = work;
  // A paper signed "J. Pekkilä" is found by "Johannes" too.
  const names = bylineOf(work).map(({ name, person }) =>
    joined(displayName(name), name.given === person.name.given ? '' : person.title),
  );
  return {
    title,
    summary: summaryOf(work),
    author: names.join(', '),
    venue: joined(venue?.title ?? facts.publisher, facts.badge, venue?.short),
    other: joined(yearOf(work), key),
  };
}

/** Of subjects that match equally well, the earlier is shown first. */
export function subjectRecords({ authors, topics, projects, news }: Searchable): SubjectRecord[] {
  const record = ({ path, title }: { path: string; title: string }, names: string, prose: string): SubjectRecord => ({
    subject: [path, title],
    names,
    prose,
  });
  const mostPapersFirst = sortBy(authors, (person) => [Number(!isInGroup(person)), -person.works.length]);
  return [
    ...topics.map((topic) => record(topic, '', joined(topic.title, ...topic.terms))),
    ...mostPapersFirst.map(({ member, ...person }) =>
      record(person, joined(person.title, ...person.spellings), joined(member?.role, ...(member?.interests ?? []))),
    ),
    ...projects.map((project) =>
      record(project, joined(project.funder, ...project.grant), joined(project.title, project.summary, project.text)),
    ),
    ...news.map((item) => record(item, '', joined(item.title, item.summary, item.text))),
  ];
}
