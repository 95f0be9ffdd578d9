import { isLargeCollaboration } from '../../catalog/author-pages.ts';
import { bylineOf } from '../../catalog/model.ts';
import { listedType, typeLabel } from '../../formats/fields/types.ts';
import { sortBy, tally, unique } from '../../support/collections.ts';
import type { Bibliography, Paper, Person, Site } from '../collections/site.ts';
import { countedLink } from '../parts/cards.ts';
import type { Tally } from '../props.ts';

// The lists that some papers are most often in, for a side column.

const TALLIED = 10;
/** Folding away fewer than this many would save no room. */
const WORTH_FOLDING = 3;

function tallyOf(title: string, lists: (Bibliography | undefined)[]): Tally {
  // Equals stand in the order of their index, so that a long tally can be scanned.
  const counted = sortBy(tally(lists), ({ item, count }) => [-count, item.order]);
  return { title, links: counted.map(({ item, count }) => countedLink(item, count)) };
}

/** Keeps the commonest. The rest are folded away or, given a page that has them all, left to it. */
export function shortened(whole: Tally, site: Site, wholeAt?: string): Tally {
  const { id, links } = whole;
  if (links.length < TALLIED + WORTH_FOLDING) return whole;
  const more = wholeAt
    ? { all: site.link(site.t('list.all', { count: links.length }), `${wholeAt}#${id}`) }
    : { rest: links.slice(TALLIED) };
  return { ...whole, links: links.slice(0, TALLIED), ...more };
}

const authorsOf = (paper: Paper): Person[] =>
  isLargeCollaboration(paper)
    ? []
    : unique(bylineOf(paper).map(({ person }) => person)).filter(({ hasPage }) => hasPage);

export const topicTally = (papers: Paper[], site: Site): Tally =>
  tallyOf(
    site.t('topics.title'),
    papers.flatMap(({ topics }) => topics),
  );
export const venueTally = (papers: Paper[], site: Site): Tally =>
  tallyOf(
    site.t('venues.title'),
    papers.map(({ venue }) => venue),
  );
/** No type has a list of its own, so each leads to the search. One alone tells nothing. */
export function typeTally(papers: Paper[], site: Site): Tally {
  const types = sortBy(tally(papers.map(({ facts }) => listedType(facts.type))), ({ count }) => -count);
  const links = types.map(({ item, count }) => ({
    ...site.link(site.t(`label.${typeLabel(item)}`), `/search/?type=${item}`),
    count,
  }));
  return { title: site.t('facet.type'), links: links.length > 1 ? links : [] };
}

export const authorTally = (papers: Paper[], site: Site): Tally =>
  tallyOf(site.t('authors.title'), papers.flatMap(authorsOf));
export const coauthorTally = (person: Person, site: Site): Tally =>
  tallyOf(
    site.t('authors.coauthors'),
    person.works.flatMap(authorsOf).filter((other) => other !== person),
  );
