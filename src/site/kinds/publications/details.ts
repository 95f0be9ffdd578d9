import { forType } from '../../../formats/fields/field.ts';
import { DETAILS, type FieldName } from '../../../formats/fields/table.ts';
import { textOf } from '../../../formats/fields/text.ts';
import type { Facts } from '../../../formats/record.ts';
import type { Paper, Site } from '../../collections/site.ts';
import { statusOf } from '../../parts/row.ts';
import type { PaperPage } from '../../props.ts';

/** The fields that a page words otherwise than as their plain text. */
const WORDING: Partial<Record<FieldName, (facts: Facts, site: Site) => string | undefined>> = {
  date: ({ date }, site) => date && site.formatDate(date),
  event: ({ event, eventPlace }) => [event, eventPlace].filter(Boolean).join(', '),
  // With no authors, the editors are the byline.
  editors: (facts) => facts.authors && textOf(facts, 'editors'),
  citations: ({ citations }, site) =>
    citations?.count ? site.t('paper.citations', { count: citations.count, service: citations.countedBy }) : undefined,
};

export function detailsOf(paper: Paper, site: Site): PaperPage['details'] {
  const { facts, year } = paper;
  return DETAILS.flatMap(({ name, label, link }) => {
    const value = WORDING[name] ? WORDING[name](facts, site) : textOf(facts, name);
    // A paper that is not out yet has its date in the header alone.
    if (!value || (name === 'date' && statusOf(paper))) return [];
    const href = name === 'date' ? site.addresses.href(`/years/${year}/`) : link?.(value);
    return { label: site.t(`label.${forType(label, facts.type)}`), value, href };
  });
}

/** Volume, pages and date, to follow the venue. */
export function locatorOf({ volume, issue, number, pages, date, status }: Facts, site: Site): string {
  return [
    volume ? `${volume}${issue ? `(${issue})` : ''}` : issue && site.t('paper.number', { number: issue }),
    number !== pages && number && site.t('paper.number', { number }),
    pages && (pages.includes('-') ? site.t('paper.pages', { pages: pages.replaceAll('-', '–') }) : pages),
    date && site.formatDate(date),
    status,
  ]
    .filter(Boolean)
    .join(', ');
}
