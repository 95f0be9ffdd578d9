import { type Work, yearOf } from '../../catalog/model.ts';
import { typeLabel } from '../../formats/fields/types.ts';
import { toHtml } from '../../text/to-html.ts';
import { foldedByline } from './byline.ts';
import type { Context } from './context.ts';
import { linksOf } from './links.ts';
import { coinsOf } from './metadata/coins.ts';
import type { Row } from './types.ts';

const AUTHORS_IN_A_ROW = 8;
const LONGEST_BADGE = 16;

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The heading that a paper stands under. */
export function whenOf(work: Work): string {
  return yearOf(work)?.toString() ?? (work.facts.status ? 'Forthcoming' : 'Undated');
}

export function rowOf(work: Work, context: Context): Row {
  const { facts, venue } = work;
  const badge = facts.badge ?? venue?.short;
  const kind = facts.genre ?? (facts.type && facts.type !== 'document' ? typeLabel(facts.type) : undefined);
  return {
    key: work.key,
    href: context.addresses.href(work.path),
    title: work.title,
    titleHtml: toHtml(facts.title ?? [], { links: false }),
    byline: foldedByline(work, context.addresses, AUTHORS_IN_A_ROW),
    when: [yearOf(work), facts.status].filter(Boolean).join(', '),
    venue: venue && context.link(venue.title, venue.path),
    origin: venue ? undefined : [kind && capitalise(kind), facts.publisher].filter(Boolean).join(', ') || undefined,
    badge: badge && badge !== venue?.title && badge.length <= LONGEST_BADGE ? badge : undefined,
    award: facts.award,
    links: linksOf(work, context),
    thumbnail: context.attachments.picture(work, 'thumbnail', context.addresses),
    coins: coinsOf(work),
  };
}
