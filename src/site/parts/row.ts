import { upperFirst } from 'es-toolkit/string';
import { findStatus } from '../../formats/fields/dates.ts';
import { listedType, typeLabel } from '../../formats/fields/types.ts';
import { toHtml } from '../../text/to-html.ts';
import type { Paper, Site } from '../collections/site.ts';
import type { Row } from '../props.ts';
import { foldedByline } from './byline.ts';
import { coinsOf } from './coins.ts';
import { linksOf } from './links.ts';

const AUTHORS_IN_A_ROW = 8;
const LONGEST_BADGE = 16;

/** A paper is in many lists. */
const rows = new WeakMap<Paper, Row>();

export function rowOf(paper: Paper, site: Site): Row {
  const row = rows.get(paper) ?? describe(paper, site);
  rows.set(paper, row);
  return row;
}

/** What a paper is, such as "Journal article" or "PhD thesis", if its source says. */
export function kindOf({ facts }: Paper, { t }: Site): string | undefined {
  const kind = facts.genre ?? (listedType(facts.type) === 'document' ? undefined : t(`label.${typeLabel(facts.type)}`));
  return kind && upperFirst(kind);
}

/** A venue's name is shown without a remark such as "submitted to", which still holds while there are no pages. */
export function statusOf({ facts, venue }: Paper): string | undefined {
  const isOnlyRemark = venue && !findStatus(venue.title) && !facts.pages && !facts.volume;
  return facts.status ?? (isOnlyRemark ? findStatus(facts.venue) : undefined);
}

function describe(paper: Paper, site: Site): Row {
  const { facts, venue } = paper;
  const badge = facts.badge ?? venue?.short;
  return {
    key: paper.key,
    href: paper.href,
    title: paper.title,
    titleHtml: toHtml(facts.title ?? [], { links: false }),
    byline: foldedByline(paper, AUTHORS_IN_A_ROW),
    when: [paper.year, statusOf(paper)].filter(Boolean).join(', '),
    venue: venue && { label: venue.title, href: venue.href },
    origin:
      venue || /manuscript/.test(facts.status ?? '')
        ? undefined
        : [kindOf(paper, site), facts.publisher].filter(Boolean).join(', ') || undefined,
    badge: badge && badge !== venue?.title && badge.length <= LONGEST_BADGE ? badge : undefined,
    award: facts.award,
    isRetracted: facts.retracted,
    links: linksOf(paper, site),
    thumbnail: paper.thumbnail,
    coins: coinsOf(paper),
  };
}
