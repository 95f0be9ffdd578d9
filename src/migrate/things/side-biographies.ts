import type { AnyNode } from 'domhandler';
import { difference, takeWhile } from 'es-toolkit/array';
import { groupBy } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import { blocksOf, headingLevel, htmlOf, isListMark, isPictures, wordsIn } from '../reading/html.ts';
import { nameOpening } from '../reading/personal-names.ts';
import type { Listed } from '../reading/survey.ts';
import { isOnlyLinks } from './by-hand/blocks.ts';
import type { Shown } from './item.ts';
import { printedName } from './person-names.ts';

const FIRST_PERSON = /^(?:\w+[,!] )?I(?: am|['’]m) (?:currently )?(?:an?|the) /;

/** On the page of a group, "I" is its head, who comes first. */
function isAbout(person: Shown, block: AnyNode, isFirst: boolean): boolean {
  const named = wordsOf(nameOpening(wordsIn(block)) ?? '');
  const own = wordsOf(printedName(person.data) ?? '');
  return named.length > 0
    ? [named[0], named.at(-1)].every((word = '') => own.includes(word))
    : isFirst && FIRST_PERSON.test(wordsIn(block));
}

/** Someone who is alone under a heading, as a group's head is, may have their biography typed beside their portrait. */
export function takeSideBiographies(page: Shown, listed: Listed[], people: Shown[]): void {
  const groups = groupBy(
    people.flatMap((person) => listed.filter(({ entry }) => entry === person.entry).map((each) => ({ person, each }))),
    ({ each }) => each.headings.at(-1),
  );
  for (const [heading, [only, other]] of groups) {
    if (!only || other) continue;
    const blocks = blocksOf(page.html);
    const at = blocks.findIndex((block, index) => wordsIn(block) === heading && isListMark(blocks[index + 1]));
    const [first, ...rest] = at < 0 ? [] : blocks.slice(at + 2);
    if (!first || headingLevel(first) || !isAbout(only.person, first, blocks.findIndex(isListMark) === at + 1))
      continue;
    const goesOn = (block: AnyNode): boolean =>
      isOnlyLinks(block) || (!headingLevel(block) && !isListMark(block) && !isPictures(block) && isOfOne(block));
    const biography = [first, ...takeWhile(rest, goesOn)];
    page.html = htmlOf(difference(blocks, biography));
    if (!wordsIn(blocksOf(only.person.html)).includes(wordsIn(first))) only.person.html += htmlOf(biography);
  }
}

/** What follows may be the group's again, such as an invitation to join. */
const isOfOne = (block: AnyNode): boolean => /\b(?:I|[Mm]y|[Ss]?[Hh]e|[Hh]is|[Hh]er|Dr|Prof)\b/.test(wordsIn(block));
