import { yearOf } from '../../catalog/model.ts';
import { isForthcoming } from '../../formats/fields/dates.ts';
import type { Facts } from '../../formats/record.ts';
import { groupBy, unique } from '../../support/collections.ts';

export const GROUPINGS = ['year', 'type', 'topic'] as const;
export const NUMBERINGS = ['up', 'down'] as const;
export const SHOWINGS = ['rows', 'references'] as const;

export interface Arrangement {
  groupBy?: (typeof GROUPINGS)[number];
  numbering?: (typeof NUMBERINGS)[number];
}

/** How a list on the site is set. */
export interface Look extends Arrangement {
  show?: (typeof SHOWINGS)[number];
}

/** In the order of a CV. The last stands for every other type too. */
const TYPES = [
  'book',
  'article-journal',
  'paper-conference',
  'chapter',
  'article',
  'thesis',
  'report',
  'patent',
  'dataset',
  'software',
  'article-magazine',
  'speech',
  'manuscript',
  'post-weblog',
  'webpage',
  'document',
] as const;

/** What headings are made of. */
export interface Headings<Work> {
  t: (key: `types.${(typeof TYPES)[number]}` | `papers.${'forthcoming' | 'undated'}`) => string;
  topics: { title: string; works: Work[] }[];
}

export interface Group<Entry> {
  /** The same on every page that the group runs over. */
  id: string;
  heading?: string;
  entries: Entry[];
}

export interface Numbered<Work> {
  work: Work;
  number?: number;
}

type Grouper = <Work extends { facts: Facts }>(works: Work[], headings: Headings<Work>) => Group<Work>[];

const GROUPERS: Record<(typeof GROUPINGS)[number], Grouper> = {
  year: (works, { t }) =>
    Array.from(
      groupBy(works, (work) => yearOf(work) ?? (isForthcoming(work.facts.status) ? 'forthcoming' : 'undated')),
      ([when, entries]) => ({
        id: `y${when}`,
        heading: typeof when === 'number' ? String(when) : t(`papers.${when}`),
        entries,
      }),
    ),
  type(works, { t }) {
    const byType = groupBy(works, ({ facts }) => TYPES.find((type) => type === facts.type) ?? 'document');
    return TYPES.map((type) => ({ id: `type-${type}`, heading: t(`types.${type}`), entries: byType.get(type) ?? [] }));
  },
  topic(works, { t, topics }) {
    const groups = topics.map((topic, at) => {
      const own = new Set(topic.works);
      return { id: `topic-${at + 1}`, heading: topic.title, entries: works.filter((work) => own.has(work)) };
    });
    const placed = new Set(groups.flatMap(({ entries }) => entries));
    const others = works.filter((work) => !placed.has(work));
    return [...groups, { id: 'topic-none', heading: t('types.document'), entries: others }];
  },
};

/** Numbers run on through the groups. A work of several topics is under each, and is counted once. */
export function arrange<Work extends { facts: Facts }>(
  works: Work[],
  { groupBy: grouping, numbering }: Arrangement,
  headings: Headings<Work>,
): Group<Numbered<Work>>[] {
  const groups = grouping ? GROUPERS[grouping](works, headings) : [{ id: 'all', entries: works }];
  const counted = numbering ? unique(groups.flatMap(({ entries }) => entries)) : [];
  const numbers = new Map(counted.map((work, at) => [work, numbering === 'up' ? at + 1 : counted.length - at]));
  return groups
    .filter(({ entries }) => entries.length > 0)
    .map((group) => ({ ...group, entries: group.entries.map((work) => ({ work, number: numbers.get(work) })) }));
}
