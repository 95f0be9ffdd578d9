import { bylineOf, isInGroup } from '../../catalog/model.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import type { Credit, Paper } from '../collections/site.ts';
import type { Byline } from '../props.ts';

/** Folding away fewer than this many would save no room. */
const WORTH_FOLDING = 3;
/** The space after "N.", "J.-P.", "Th." or "NK", where a line must not break. */
const AFTER_INITIALS = /(?<=\.|(?:^|[\s-])(?:\p{Lu}\p{M}*){1,3}) /gu;

/** Past `room` authors, it keeps the first of them, the last, and every member of the group. */
export function foldedByline(paper: Paper, room = Infinity): Byline {
  const credits = bylineOf(paper);
  const isKept = ({ person }: Credit, at: number): boolean =>
    credits.length < room + WORTH_FOLDING || at < room - 1 || at === credits.length - 1 || isInGroup(person);
  const kept = credits.map(isKept);
  const areEditors = paper.authors.length === 0 && credits.length > 0;
  const { truncated = false, resumesAt } = paper.facts[areEditors ? 'editors' : 'authors'] ?? {};
  const authors = credits.flatMap(({ name, person }, at) => {
    if (!kept[at]) return [];
    return {
      label: displayName(name).replace(AFTER_INITIALS, '\u00A0'),
      href: person.hasPage ? person.href : undefined,
      isMember: isInGroup(person),
      marks: name.marks,
      followsGap: kept[at - 1] === false || at === resumesAt,
    };
  });
  // How many there are in all is not known, if the source left some out.
  const omitted = resumesAt ? 0 : credits.length - authors.length;
  return { authors, omitted, truncated: truncated && !resumesAt, areEditors };
}
