import { bylineOf, type Person, type Work } from '../../catalog/model.ts';
import { doiUrl } from '../../formats/fields/identifiers.ts';
import { displayName, splitParticles } from '../../formats/fields/name-forms.ts';
import { fold } from '../../text/fold.ts';
import { type Inline, type RichText, toPlain } from '../../text/rich-text.ts';

type Parent = Extract<Inline, { children: RichText }>;

const parentsIn = (text: RichText): Parent[] =>
  text.flatMap((node) => (typeof node !== 'string' && 'children' in node ? [node, ...parentsIn(node.children)] : []));

/** Adds what the reader of a report looks for, where the style left it out: the members among the authors, and the DOI. */
export function completed(reference: RichText, work: Work, isBold: (person: Person) => boolean): RichText {
  const parents = parentsIn(reference);
  const inBold = fold(parents.flatMap((node) => (node.kind === 'bold' ? toPlain([node]) : [])).join(' '));
  const cut = bylineOf(work).filter(
    ({ name, person }) => isBold(person) && !inBold.includes(fold(name.literal ?? splitParticles(name.family ?? '')[1])),
  );
  const names = cut.map(({ name }) => displayName(name)).join(', ');
  const url = work.facts.doi && doiUrl(work.facts.doi);
  const whole = [...reference];
  if (names) whole.push(' (Authors include ', { kind: 'bold', children: [names] }, '.)');
  if (url && !parents.some((node) => node.kind === 'link' && node.url === url))
    whole.push(' ', { kind: 'link', url, children: [url] });
  return whole;
}
