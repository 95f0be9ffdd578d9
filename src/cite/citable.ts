import { isInGroup, type Person } from '../catalog/model.ts';
import type { Facts } from '../formats/record.ts';
import type { RichText } from '../text/rich-text.ts';
import { type CslItem, toCsl } from './csl.ts';

/** A CSL item, with what a formatted reference shows and CSL cannot say. */
export type Citable = CslItem & {
  richTitle?: RichText;
  /** The places in each list of names that are set in bold. */
  bold?: Record<'author' | 'editor', number[]>;
};

interface Credited<Each> {
  key: string;
  facts: Facts;
  authors: { person: Each }[];
  editors: { person: Each }[];
}

/** Names are bold by whom they resolve to, so a member's namesake is not. */
export function toCitable<Each extends Pick<Person, 'member'>>(
  work: Credited<Each>,
  isBold: (person: Each) => boolean = isInGroup,
): Citable {
  const placesIn = (credits: { person: Each }[]): number[] =>
    credits.flatMap(({ person }, at) => (isBold(person) ? [at] : []));
  return {
    ...toCsl(work),
    richTitle: work.facts.title,
    // To have edited the volume that holds a paper is not to have written it.
    bold: { author: placesIn(work.authors), editor: work.authors.length > 0 ? [] : placesIn(work.editors) },
  };
}
