import { bylineOf, type Person, type Work } from '../../catalog/model.ts';
import { doiUrl } from '../../formats/fields/identifiers.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import type { Name } from '../../formats/record.ts';
import { wordsOf } from '../../text/fold.ts';
import { type Inline, type RichText, toPlain } from '../../text/rich-text.ts';

type Parent = Extract<Inline, { children: RichText }>;

const parentsIn = (text: RichText): Parent[] =>
  text.flatMap((node) => (typeof node !== 'string' && 'children' in node ? [node, ...parentsIn(node.children)] : []));

/** Those of some names that are not among the words in bold. Of two members called Li, a style may have kept one. */
function notShown(names: Name[], inBold: string): Name[] {
  const left = wordsOf(inBold);
  return names.filter(({ literal, family = '', given = '' }) => {
    // An East Asian name is printed as one word.
    const forms = [wordsOf(literal ?? family).at(-1), wordsOf(family + given).at(-1)];
    const at = left.findIndex((word) => forms.includes(word));
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}

/** Adds what the reader of a report looks for, where the style left it out: the members among the authors, and the DOI. */
export function completed(reference: RichText, work: Work, isBold: (person: Person) => boolean): RichText {
  const parents = parentsIn(reference);
  const inBold = parents.flatMap((node) => (node.kind === 'bold' ? toPlain([node]) : [])).join(' ');
  const members = bylineOf(work).flatMap(({ name, person }) => (isBold(person) ? [name] : []));
  const names = notShown(members, inBold)
    .map((name) => displayName(name))
    .join(', ');
  const url = work.facts.doi && doiUrl(work.facts.doi);
  const whole = [...reference];
  if (names) whole.push(' (Authors include ', { kind: 'bold', children: [names] }, '.)');
  if (url && !parents.some((node) => node.kind === 'link' && node.url === url))
    whole.push(' ', { kind: 'link', url, children: [url] });
  return whole;
}
