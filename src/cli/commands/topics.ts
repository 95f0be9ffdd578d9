import { yamlValue } from '../../catalog/fixes.ts';
import { slugOf, type Topic, type Work } from '../../catalog/model.ts';
import { proposeTopics } from '../../catalog/proposals/propose.ts';
import { FEWEST_PAPERS } from '../../catalog/topics.ts';
import { loadProject } from '../../project/project.ts';
import { printable } from '../../project/report.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { didYouMean } from '../../support/nearest.ts';
import { numeral, plural, quote, shorten } from '../../support/phrases.ts';
import { writeNew } from '../init/scaffold.ts';

const EXAMPLES = 2;

export default function topics(root: string, { write }: { write?: true | string[] }): void {
  const { works, topics: own } = loadProject(root).catalog;
  if (works.length < FEWEST_PAPERS)
    throw new Refusal(`It takes ${FEWEST_PAPERS} papers to propose topics, and the site has ${works.length}.`);
  const taken = new Set(own.map(slugOf));
  const proposed = proposeTopics(works).filter((topic) => !taken.has(slugOf(topic)));
  const chosen = Array.isArray(write) ? write.map((slug) => withSlug(slug, proposed)) : proposed;
  if (chosen.length === 0) return console.log('No subject recurs among the papers that have no topic.');

  for (const topic of chosen) console.log(write ? save(root, topic) : describe(topic));
  console.log(coverage([...own, ...chosen], works));
  if (!write) console.log('Write them all with --write, or some with --write NAME…, and then edit them as you like.');
}

function withSlug(slug: string, proposed: Topic[]): Topic {
  const topic = proposed.find((each) => slugOf(each) === slug);
  if (!topic) throw new Refusal(`No topic ${quote(slug)} is proposed.${didYouMean(slug, proposed.map(slugOf))}`);
  return topic;
}

const linesOf = ({ title, declared }: Topic): string[] => [
  '---',
  `title: ${yamlValue(title)}`,
  `terms: ${yamlValue(declared.terms)}`,
  '---',
];

const captionOf = ({ declared, works }: Topic): string => `${declared.file}: ${plural(works.length, 'paper')}`;

function describe(topic: Topic): string {
  const examples = topic.works.slice(0, EXAMPLES).map(({ title }) => `Such as ${quote(shorten(title, 85))}`);
  return [captionOf(topic), ...[...linesOf(topic), ...examples].map((line) => `  ${line}`), '']
    .map(printable)
    .join('\n');
}

function save(root: string, topic: Topic): string {
  const outcome = writeNew(root, topic.declared.file, Buffer.from(`${linesOf(topic).join('\n')}\n`));
  return outcome === 'kept' ? `Kept your ${topic.declared.file}` : `Wrote ${captionOf(topic)}`;
}

function coverage(all: Topic[], { length }: Work[]): string {
  const { size } = new Set(all.flatMap(({ works }) => works.map(({ path }) => path)));
  return `With these, ${numeral(size)} of ${plural(length, 'paper')} have a topic.`;
}
