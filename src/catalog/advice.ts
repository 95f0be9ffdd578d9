import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { RecordIndex } from './record-index.ts';
import { paperFix, yamlValue } from './fixes.ts';
import { type Catalog, placeOf, slugOf, withheldOf, type Work } from './model.ts';
import { advisePeople } from './people/advice.ts';
import { FEWEST_PAPERS, TOPICS_FOLDER } from './topics.ts';
import { adviseVenues } from './venues/advice.ts';

const NO_TOPICS = diagnose('topicless-site', { file: TOPICS_FOLDER }, 'Visitors cannot browse the papers by subject.');

/** What would make the site better, though nothing is wrong. Only `check` asks. */
export function advise(catalog: Catalog): Diagnostic[] {
  const { works, people, venues, topics, excluded } = catalog;
  // A name for a paper must not be a hidden paper's too.
  const all = [...works, ...withheldOf(catalog)];
  const index = new RecordIndex(
    all.flatMap(({ records }) => records),
    all,
  );
  const slugs = topics.map(slugOf);
  return [
    ...Array.from(excluded, ([work, reason]) =>
      diagnose('excluded', placeOf(work), `${quote(work.title)}: ${reason}.`),
    ),
    ...advisePeople(people, works),
    ...adviseVenues(venues),
    ...(topics.length === 0 && works.length >= FEWEST_PAPERS ? [NO_TOPICS] : []),
    ...works.flatMap((work) => adviseTopic(work, slugs, index)),
    ...works.flatMap((work) => adviseAbstract(work, index)),
  ];
}

/** A paper that is kept out of every topic is meant to have none. */
function adviseTopic(work: Work, slugs: string[], index: RecordIndex): Diagnostic[] {
  if (work.topics.length > 0) return [];
  if (slugs.length === 0) return [diagnose('no-topic', placeOf(work), quote(work.title))];
  const excluded = work.corrections.flatMap(({ notTopics }) => notTopics);
  if (slugs.every((slug) => excluded.includes(slug))) return [];
  const keys = { topics: '[] # move here those that fit', notTopics: yamlValue(slugs) };
  return [diagnose('no-topic', placeOf(work), quote(work.title), paperFix(work, index.nameOf(work), keys))];
}

/** An empty abstract in a correction says that the paper has none. */
function adviseAbstract(work: Work, index: RecordIndex): Diagnostic[] {
  if (work.facts.abstract || work.corrections.some(({ facts }) => 'abstract' in facts)) return [];
  const keys = { abstract: '"" # paste it here, or leave this empty if there is none' };
  return [diagnose('no-abstract', placeOf(work), quote(work.title), paperFix(work, index.nameOf(work), keys))];
}
