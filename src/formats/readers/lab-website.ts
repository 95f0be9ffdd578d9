import { plainFromHtml } from '../../text/from-html.ts';
import { splitAward } from '../fields/awards.ts';
import { parseDate, withoutPadding } from '../fields/dates.ts';
import { findArxiv, findDoi } from '../fields/identifiers.ts';
import { splitImprint, withImprint } from '../fields/imprints.ts';
import { isPdfLink, LINK_NAMES, linkTo } from '../fields/links.ts';
import { nameList } from '../fields/names.ts';
import { isPreprintDoi, PREPRINT } from '../fields/preprints.ts';
import { PUBLISHER_ALONE, typeOfVenue } from '../fields/venue-types.ts';
import type { DataFormat, Note } from '../format.ts';
import type { Draft, Link } from '../record.ts';
import { has, listAt, textAt, textsAt } from '../syntax/data.ts';

/** The template takes this for a paper's title, when it may not see the paper's record there. */
const WALL = 'Web of Science';

/** The template reads a name as Markdown. A further star is the author's mark. */
const IN_BOLD = /^\*\*(.+?)\*\*(?!\*)/;

/** The second is what its first versions called them. */
const BUTTON_FIELDS = ['buttons', 'extra-links'];

/** lab-website-template's citations.yaml. Its "publisher" is the journal where there is one. */
export const labWebsite: DataFormat = {
  id: 'lab-website-template',
  label: "lab-website-template's citations.yaml",
  trust: 30,
  syntax: 'data',
  items: (value) =>
    has(value, 'plugin', 'link', 'buttons') || (has(value, 'authors') && has(value, 'title')) || isBareSource(value)
      ? [value]
      : undefined,
  read(citation, note) {
    const [id, title] = ['id', 'title'].map((field) => textAt(citation, field));
    const { venue, award } = splitAward(textAt(citation, 'publisher'));
    const buttons = BUTTON_FIELDS.flatMap((field) => listAt(citation, field)).flatMap((button) => {
      const [type = '', target] = [textAt(button, 'type')?.toLowerCase(), textAt(button, 'link')];
      // The template puts GitHub's address before "owner/name".
      const address = type === 'github' ? target?.replace(/^[\w-]+\/[\w.-]+$/, 'https://github.com/$&') : target;
      return linkTo(LINK_NAMES.get(type) ?? kindByAddress(type, address), address);
    });
    const link = textAt(citation, 'link');
    const file = link?.match(/^[^:]+\.pdf$/i)?.[0];
    const draft: Draft = {
      key: id,
      notAPaper: isSupplement(title, id)
        ? 'a supplementary file'
        : title === WALL
          ? `a bare link to ${WALL}`
          : undefined,
      csl: {
        // The venue comes from the DOI, so that of a preprint is its server's owner.
        type: isPreprintDoi(findDoi(id ?? '') ?? '') ? PREPRINT : typeOfVenue(venue, textAt(citation, 'type')),
        title,
        [PUBLISHER_ALONE.test(venue ?? '') ? 'publisher' : 'container-title']: venue,
        PMID: /^(?:pubmed|pmid):(\d+)$/.exec(id ?? '')?.[1],
        // Its own links go through shortDOI, which names the DOI already given.
        URL: file || /^https:\/\/doi\.org\/[a-z\d]+$/.test(link ?? '') ? undefined : link,
      },
      authors: nameList(textsAt(citation, 'authors').map((name) => name.replace(IN_BOLD, '$1'))),
      date: withoutPadding(parseDate(textAt(citation, 'date'))),
      award,
      identifiers: [id],
      keywords: textsAt(citation, 'tags').map(plainFromHtml),
      links: [...linkTo('pdf', file), ...buttons, ...linkTo('image', textAt(citation, 'image'))],
    };
    const plugin = textAt(citation, 'plugin');
    if (plugin === 'google-scholar.py') return withScholarImprint(draft, venue);
    return plugin === 'orcid.py' ? withoutOrcidDate(draft, citation, note) : draft;
  },
};

/** The template's button for the paper itself may lead to any copy of it. */
function kindByAddress(type: string, address = ''): Link['kind'] {
  if (type !== 'paper') return 'website';
  return isPdfLink(address) ? 'pdf' : findArxiv(address) ? 'preprint' : 'website';
}

/** Google Scholar's publisher is a whole imprint, which ends in the year. */
function withScholarImprint(draft: Draft, typed = ''): Draft {
  const [, rest, year] = /^(.*), ((?:19|20)\d\d)$/.exec(typed) ?? [];
  const imprint = splitImprint(rest ?? typed);
  // After a volume alone, it may be the article's number.
  const isInDoubt = year && imprint.volume && !imprint.pages && draft.date?.[0] !== Number(year);
  return isInDoubt ? draft : { ...withImprint(draft, imprint), date: draft.date ?? parseDate(year) };
}

/** What it cannot look up by an identifier, the template copies from ORCID: with no authors, and with the wrong date. */
function withoutOrcidDate(draft: Draft, citation: unknown, note: Note): Draft {
  const date = textAt(citation, 'date');
  if (!date || textAt(citation, 'authors') || findDoi(draft.key ?? '')) return draft;
  note('dropped-value', `Its date, ${date}, is the day on which ORCID's record last changed.`, 'date');
  return { ...draft, date: parseDate(textAt(citation, 'year')), formerDrafts: [draft] };
}

function isBareSource(value: unknown): boolean {
  return !has(value, 'title') && /^(?:doi|arxiv|pubmed):/.test(textAt(value, 'id') ?? '');
}

/** ORCID lists each file that a publisher gave a DOI. Only AACR's "Data from" is never the title of a paper. */
function isSupplement(title = '', id = ''): boolean {
  return (
    /^(?:Additional file \d+|Supplementa(?:ry|l) .{1,40}?|(?:Figure|Table) S?\d+) (?:of|from) \p{Lu}/u.test(title) ||
    (title.startsWith('Data from ') && id.includes('10.1158/'))
  );
}
