import { findDoi } from '../../formats/fields/identifiers.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import type { MenuItem } from '../model.ts';
import type { Data } from '../reading/entries.ts';
import { linksIn } from '../reading/html.ts';
import { isPersonalName } from '../reading/personal-names.ts';
import {
  BRACKETED_MARK,
  BRACKETED_YEAR,
  END_OF_NAMES,
  isByline,
  splitAfterNames,
  splitBeforeVenue,
  YEAR,
} from './bylines.ts';
import { type Markup, markupOf } from './reference-markup.ts';
import { type Context, KIND_MARK, titlesIn } from './reference-titles.ts';
import { LINK_LABEL } from './reference-words.ts';

// A reference that is typed as one line, cut into its title, its names and the rest.

const BYLINE = /^(?:(?:v[ao]n|de[nr]?|te[nr]?) ){0,2}[\p{Lu}\p{Lo}][^:\d]*$/u;
/** A sentence follows the names, so what was taken for the title is the venue. */
const HOLDS_TITLE = new RegExp(String.raw`${END_OF_NAMES.source}\p{Lu}[^,;.]* \p{Ll}{2,} [^,;.]* [^,;.]{10,}\.?$`, 'u');
/** As in "Oduya, NM, …". After a title, it could be a town and its state. */
const LOOSE_INITIALS = /^\p{Lu}\p{Ll}+, (?:\p{Lu}\.?){1,3},/u;
const SOLE_AUTHOR = /^\p{Lu}\p{Ll}+, (?:\p{Lu}\. ?){1,3}\(\d{4}\)/u;
const VENUE_AND_ISSUE = /^\p{L}[^,;.\d]{2,120}[.,] +\d+\(\d+\): /u;
const VENUE_AND_YEAR = /^\p{L}[^,;.\d]{2,80}[,; ]+\(?(?:19|20)\d\d\)?\.?$/u;

/** Each sign of its title is tried in turn, until one leaves names beside it. */
export function splitReference(typed: string, context: Context = {}): Data | undefined {
  const markup = markupOf(typed);
  return titlesIn(markup, context)
    .map((title) => aroundTitle(title, markup))
    .find(Boolean);
}

/** Names that have a line to themselves are all of it, even if one is mistyped. */
function splitAfterLine(text: string, lines: string[]): [names: string, rest: string] | undefined {
  const names = lines.find((line) => isByline(line) && text.startsWith(`${line};`));
  const isClosed = names && isPersonalName(names.replace(/.*(?:, | and )|[*†#.]+$/g, ''));
  return isClosed && !END_OF_NAMES.test(names) ? [names, text.slice(names.length + 1).trim()] : undefined;
}

function aroundTitle(title: string, { html, text, lines, italics }: Markup): Data | undefined {
  const [before = '', after = ''] = text
    .replace(KIND_MARK, '')
    .split(title)
    .map((part) => part.replace(/^(?:[\s,.;:"“”’」，．]|'')+|(?:[\s,;:"“”‘`「：，．]|'')+$/g, ''));
  const links = linksIn(html);
  // A linked title may have only a venue and a year with it, and a venue can look like a name.
  const isUnsigned =
    !before &&
    ((VENUE_AND_ISSUE.test(after) && !splitAfterNames(after)[0].includes(' and ')) ||
      (links[0]?.label.includes(title) && VENUE_AND_YEAR.test(after)));
  const [authors, rest] = isUnsigned
    ? ['', after]
    : before
      ? [before, after]
      : (splitAfterLine(after, lines) ?? splitBeforeVenue(after, italics));
  const byline = authors
    .replace(new RegExp(BRACKETED_YEAR, 'u'), '')
    .replace(YEAR, '')
    .replace(BRACKETED_MARK, '')
    .replace(/(?<=\.) +\.$|:\.?$/, '');
  // A book's title is all that is in italics.
  const isCut = italics.some((words) => words.startsWith(`${title} `));
  const hasNames = !!splitAfterNames(byline)[0] || LOOSE_INITIALS.test(before) || (SOLE_AUTHOR.test(before) && !isCut);
  if (!isUnsigned && !(BYLINE.test(byline) && hasNames && !HOLDS_TITLE.test(byline))) return undefined;
  // The venue itself may be the link.
  const isVenue = ({ label, link }: MenuItem): boolean =>
    rest.startsWith(label) &&
    (link
      ? /^[.,]? ?\d/.test(rest.slice(label.length)) || /^(?:bio|med|chem|psya)rxiv$/i.test(rest)
      : !LINK_NAMES.has(label.toLowerCase())) &&
    !LINK_LABEL.test(label);
  const labels = links.flatMap((each) => (each.label.split(' ').length < 3 && !isVenue(each) ? each.label : []));
  const venue = labels
    .reduce((left, label) => left.replace(label, ''), rest)
    .replace(/\[[^\]]*\]|(?:doi: ?|http)\S*|\b(?:PMC?ID|Available (?:from|at)):.*/gi, '')
    // "2023 Nov 10;15(1):95" leaves its volume and pages.
    .replace(
      /(?:\. [^.;\d]+;|\.|;(?= \d{4} \p{L})) \d{4}(?: \p{L}{3,9}(?: \d\d?)?)?(?:;([^.]*))?(?:\..*)?\s*$/u,
      ' $1',
    );
  // A name may link to its author's page.
  const own = links.filter(({ label }) => !isPersonalName(label.replace(/[*†#]/g, '')) || !authors.includes(label));
  const year = [...text.replace(title, '').matchAll(YEAR)][0]?.[1];
  return {
    title: title.replace(/\.$/, ''),
    authors: byline,
    venue,
    year,
    url: own[0]?.link,
    links: own.slice(1).map(({ label, link }) => ({ label: label.replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, ''), link })),
    doi: findDoi(text.replaceAll(',', ', ')),
  };
}
