import { plural } from '../../../support/phrases.ts';
import { largestFirst, memberCards, topicCard } from '../cards.ts';
import { chartOf } from '../chart.ts';
import type { Context } from '../context.ts';
import type { HomePage } from '../types.ts';

const [RECENT, TOPICS] = [6, 12];

export function homePage(context: Context): HomePage {
  const { catalog, settings, pages } = context.project;
  const { works, people, venues, topics } = catalog;
  const introduction = pages.find(({ path }) => path === '/');
  const selected = works.filter(({ facts }) => facts.selected).slice(0, settings.pageSize);
  const counts = [
    ['paper', '/papers/', works.length],
    ['author', '/authors/', people.length],
    ['venue', '/venues/', venues.length],
  ] as const;
  return {
    kind: 'home',
    head: {
      title: settings.title,
      description:
        settings.description ?? introduction?.description ?? `${settings.title}: ${plural(works.length, 'paper')}.`,
    },
    body: introduction?.hasBody ? introduction.file : undefined,
    counts: counts.flatMap(([noun, path, count]) =>
      count > 0 ? { ...context.link(count === 1 ? noun : `${noun}s`, path), count } : [],
    ),
    selected: selected.map(context.row),
    recent: works
      .filter((work) => !selected.includes(work))
      .slice(0, RECENT)
      .map(context.row),
    topics: largestFirst(topics)
      .slice(0, TOPICS)
      .map((topic) => topicCard(topic, context)),
    members: memberCards('member', context),
    chart: chartOf(works, (year) => context.addresses.href(`/years/${year}/`)),
  };
}
