import { type AnyNode, isTag } from 'domhandler';
import { difference, takeWhile, union } from 'es-toolkit/array';
import { runsOf } from '../../support/collections.ts';
import { ABSOLUTE } from '../addresses.ts';
import type { Section } from '../model.ts';
import { isDemoAccount, isDemoText } from '../reading/demo.ts';
import {
  bareLink,
  blocksOf,
  elementsIn,
  headingLevel,
  holdsMedia,
  htmlOf,
  isCaption,
  isCard,
  isListMark,
  isPictures,
  linksIn,
  listMark,
  rowOf,
  sectionsIn,
  withoutListMarks,
  wordsIn,
} from '../reading/html.ts';
import { headsPeople, namesAlumni, namesOneKind, sectionNamed, SENTENCE } from '../reading/vocabulary.ts';
import { labelOfAddress } from './profiles.ts';

// What becomes of a page's text once its lists are taken out.

const LABEL_LEVEL = 6;
const MOST_PICTURES_ABOVE = 3;
const LONGEST_SIGNPOST = 80;
const YEARS = /^(?:19|20)\d\d(?: and (?:earlier|before))?$/i;
const FEED = /(?:^|\/)(?:feed|atom|rss)\.xml$/;
/** What is left of the links to a list's other pages. */
const PAGER = /^\P{L}*(?:(?:prev(?:ious)?|next|newer|older|page|of)\P{L}*)+$/iu;
const TO_THE_REST = /^\W*(?:(?:see|view|read|show) )?(?:more|all)\W*$/i;
/** To a part of the list, or to what its script would pick of it. */
const JUMP = /^#.|^[^:?]*\?search=/;
const SIGNPOST = /^\W*(?:jump to|back to|for a full list|at the end of this page)/i;

/** A year, or a few words in bold or in a quotation, as in "**Summer 2020**", stand for the lowest of headings. */
function levelOf(block: AnyNode): number {
  const words = wordsIn(block);
  const isLabel =
    YEARS.test(words) ||
    (/^(?:\S+ ){0,2}\S*[^.!]$/.test(words) && wordsIn(elementsIn([block], 'strong', 'b', 'blockquote')) === words);
  return headingLevel(block) || (isLabel && !/<img| href=/.test(htmlOf(block)) ? LABEL_LEVEL : 0);
}

/** Cards stand under a heading of any level. */
const opensCards = (heading: AnyNode, next: AnyNode | undefined): boolean => isCard(next) && !isCard(heading);

function isSignpost(block: AnyNode): boolean {
  const jumps = elementsIn([block], 'a').filter(({ attribs }) => JUMP.test(attribs.href ?? '')).length;
  const offersFeed = linksIn(htmlOf(block)).some(({ link }) => FEED.test(link)) && wordsIn(block).length < 30;
  const isMostlyLinks = wordsIn(block).length - wordsIn(elementsIn([block], 'a')).length < LONGEST_SIGNPOST + jumps * 3;
  return (
    offersFeed ||
    /^jump to:?$/i.test(wordsIn(block)) ||
    (jumps > 1 && isMostlyLinks) ||
    (jumps > 0 && SIGNPOST.test(wordsIn(block)))
  );
}

/** Offprint's own lists link to the rest. In any language, the address tells such a link. */
function leadsToTheRest(block: AnyNode, list: AnyNode | undefined): boolean {
  const [only, other] = linksIn(htmlOf(block));
  const section = sectionNamed(/^\/([\w-]+)\/?$/.exec(only?.link ?? '')?.[1]);
  const isToItsPage =
    !other &&
    only?.label === wordsIn(block) &&
    !!section &&
    section !== 'people' &&
    sectionsIn(htmlOf(list ?? [])).includes(section);
  return isToItsPage || TO_THE_REST.test(wordsIn(block));
}

/** A signpost may point to another site too, as in "see below or go to Google Scholar". */
function outsideLinksIn(signpost: AnyNode): AnyNode[] {
  const links = linksIn(htmlOf(signpost)).filter(
    ({ link }) => ABSOLUTE.test(link) && !FEED.test(link) && !isDemoAccount(link),
  );
  const named = links.map(({ link, label }) =>
    bareLink(link, /\p{Lu}/u.test(label) ? label : (labelOfAddress(link) ?? label)),
  );
  return blocksOf(rowOf(named));
}

/** All that is left of a script's template for an item, or of a table whose rows were a list. */
function isHusk(block: AnyNode): boolean {
  const isOnlyHead =
    isTag(block) &&
    block.name === 'table' &&
    !wordsIn(elementsIn([block], 'td')) &&
    sectionsIn(htmlOf(block)).length > 0;
  return (isOnlyHead || /^(?:[\s.,;:()•·→]+|0\d)$/.test(wordsIn(block))) && !holdsMedia(block);
}

export const isPager = (block: AnyNode): boolean =>
  PAGER.test(wordsIn(block)) && !headingLevel(block) && elementsIn([block], 'a', 'img').length === 0;

/** Blocks without the lists, the links that jump to their parts, and the headings that are then over nothing. */
export function withoutLists(blocks: AnyNode[]): AnyNode[] {
  const text = blocks.reduceRight<AnyNode[]>((kept, block, at) => {
    const [next] = kept;
    const namesList = isListMark(blocks[at + 1]) && !!sectionNamed(wordsIn(block));
    const isEmptied =
      levelOf(block) > 0 &&
      !SENTENCE.test(wordsIn(block)) &&
      (!next || namesList || ((levelOf(next) || Infinity) <= levelOf(block) && !opensCards(block, blocks[at + 1])));
    // A script would have counted it up, above its label.
    const isCounter = [block, blocks[at - 1]].some((each) => each && wordsIn(each) === '0');
    if (
      isListMark(block) ||
      isEmptied ||
      isSignpost(block) ||
      (isListMark(blocks[at - 1]) && leadsToTheRest(block, blocks[at - 1])) ||
      isHusk(block) ||
      isCounter ||
      isDemoText(wordsIn(block))
    )
      return kept;
    const isAroundMark = isTag(block) && sectionsIn(htmlOf(block)).length > 0;
    return [...(isAroundMark ? blocksOf(withoutListMarks(htmlOf(block))) : [block]), ...kept];
  }, []);
  return [...text, ...blocks.filter(isSignpost).flatMap(outsideLinksIn)];
}

/** The paragraphs between a heading of alumni and their list. */
export function alumniLeadIn(blocks: AnyNode[]): AnyNode[] {
  const start = blocks.findIndex((block) => headingLevel(block) > 0 && namesAlumni(wordsIn(block))) + 1;
  const isPlain = (block: AnyNode): boolean =>
    isTag(block) && block.name === 'p' && !isListMark(block) && !holdsMedia(block);
  const lead = start > 0 ? takeWhile(blocks.slice(start), isPlain) : [];
  const rest = blocks.slice(start + lead.length);
  const next = rest.find((block) => headingLevel(block) <= headingLevel(blocks[start - 1] ?? block));
  return (!next || isListMark(next)) && /\p{L}{3} \S+ \S/u.test(wordsIn(lead)) ? lead : [];
}

/** The pictures of a carousel would push a list far down. */
function withoutSlides(blocks: AnyNode[]): [text: AnyNode[], slides: AnyNode[]] {
  const isSlide = (at: number): boolean =>
    !!blocks[at] && (isPictures(blocks[at]) || isCaption(blocks[at], blocks[at - 1]));
  const runs = runsOf(blocks, (_, at) => !isSlide(at) || !isSlide(at - 1));
  const slides = runs
    .filter(
      (run) =>
        run.every((block) => isSlide(blocks.indexOf(block))) && elementsIn(run, 'img').length > MOST_PICTURES_ABOVE,
    )
    .flat();
  return [difference(blocks, slides), slides];
}

/** The text of one of Offprint's own pages, around a mark for its list. That list has headings of its own. */
export function aroundOwnList(blocks: AnyNode[]): AnyNode[] {
  const holdsMark = (block: AnyNode): boolean => sectionsIn(htmlOf(block)).length > 0;
  const headsList = (block: AnyNode, at: number): boolean =>
    headingLevel(block) > 0 &&
    !SENTENCE.test(wordsIn(block)) &&
    (!!sectionNamed(wordsIn(block)) || headsPeople(wordsIn(block))) &&
    takeWhile(blocks.slice(at + 1), (each) => !headingLevel(each)).some(holdsMark);
  const text = blocks.filter((block, at) => !headsList(block, at));
  const end = text.findIndex(holdsMark) + 1 || text.length;
  const [above, slides] = withoutSlides(withoutLists(text.slice(0, end)));
  const below = [...withoutLists(text.slice(end)), ...slides];
  const saysMore = /\p{L}/u.test(wordsIn(below)) || elementsIn(below, 'img', 'iframe').length > 0;
  return saysMore ? [...above, ...blocksOf(listMark('own')), ...below] : above;
}

/** The first list of each section gives way to what stands for all of them, since one heading may not fit the rest. */
export function withListsReplaced(
  blocks: AnyNode[],
  listOf: (section: Section) => string,
  done: Section[] = [],
): AnyNode[] {
  const newIn = (block: AnyNode | undefined): Section[] =>
    sectionsIn(htmlOf(block ?? [])).filter((section) => !done.includes(section));
  const at = blocks.findIndex((block) => newIn(block).length > 0);
  if (at < 0) return done.length > 0 ? withoutLists(blocks) : blocks;
  const sections = newIn(blocks[at]);
  const isOnly = !blocks.slice(at + 1).some((block) => newIn(block).some((section) => sections.includes(section)));
  const list = sections.map(listOf).join('');
  // A list in groups has headings of its own.
  const isGrouped = /<h3>|data-list="alumni"/.test(list);
  const heading = blocks
    .slice(at - 1, at)
    .filter((block) => isOnly && headingLevel(block) > 0 && sectionNamed(wordsIn(block)))
    .filter((block) => !isGrouped || !namesOneKind(wordsIn(block).replace(/alum\w*|former|past/gi, '')));
  return [
    ...union(withoutLists(blocks.slice(0, at + 1)), heading),
    ...blocksOf(list),
    ...withListsReplaced(blocks.slice(at + 1), listOf, [...done, ...sections]),
  ];
}
