import { upperFirst } from 'es-toolkit/string';
import { sortBy } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import type { DeclaredTopic } from '../declarations.ts';
import type { Topic, Work } from '../model.ts';
import { assignTopics, textsOf, TOPICS_FOLDER } from '../topics.ts';
import { candidatesIn } from './candidates.ts';
import { chooseGroups } from './grouping.ts';
import { capitaliser, titleWordsOf } from './naming.ts';

/** Topics for the papers that have none, largest first, each with the papers that the site would give it. */
export function proposeTopics(works: Work[]): Topic[] {
  const candidates = candidatesIn(works);
  const capitalise = capitaliser(works.map(textsOf).flatMap(({ headings, abstract }) => [...headings, abstract]));
  const declarations = chooseGroups(candidates, works).map(({ lead, terms }): DeclaredTopic => {
    const name = capitalise(titleWordsOf(lead, candidates).join(' '));
    const slug = slugify(name);
    return {
      file: `${TOPICS_FOLDER}/${slug}.mdx`,
      slug,
      // "mRNA" keeps its small letter.
      title: /^\S+\p{Lu}/u.test(name) ? name : upperFirst(name),
      terms: terms.map(({ words }) => capitalise(words.join(' '))),
      exclude: [],
      hasBody: false,
    };
  });
  const copies = works.map((work) => ({ ...work, topics: [] }));
  return sortBy(assignTopics(copies, declarations), (topic) => [-topic.works.length, topic.path]);
}
