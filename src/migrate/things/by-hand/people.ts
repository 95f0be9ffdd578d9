import { type AnyNode, type Element, isTag } from 'domhandler';
import { findAll } from 'domutils';
import { takeWhile } from 'es-toolkit/array';
import { escape } from 'es-toolkit/string';
import { groupBy } from '../../../support/collections.ts';
import {
  blocksOf,
  elementsIn,
  headingLevel,
  htmlOf,
  isCaption,
  isCard,
  isIconRow,
  isListMark,
  linksIn,
  nodesOf,
  wordsIn,
} from '../../reading/html.ts';
import { isPersonalName, startsWithName } from '../../reading/personal-names.ts';
import { headsPeople, namesAlumni, sectionHeaded } from '../../reading/vocabulary.ts';
import { readNameLine } from '../name-line.ts';
import {
  type Finding,
  type Found,
  imageIn,
  isBoldLine,
  isOnlyLinks,
  linesOf,
  sectionAt,
  splitAtList,
  textOf,
} from './blocks.ts';
import { isListOfNames, peopleIn, type Reading, withNamesFirst } from './name-lists.ts';

const isPicture = (block: AnyNode | undefined): block is AnyNode =>
  !!block && !wordsIn(block) && !isListMark(block) && !isIconRow(block);

const isOnlyAName = (block: AnyNode): boolean =>
  isTag(block) && !block.children.some(isTag) && wordsIn(block).length < 60 && startsWithName(wordsIn(block));

const isRole = (block: AnyNode | undefined): boolean =>
  !!block &&
  !headingLevel(block) &&
  linesOf(block).length === 1 &&
  wordsIn(block).length < 60 &&
  headsPeople(wordsIn(block)) &&
  !isGroupLabel(block) &&
  !startsWithName(wordsIn(block));

/** A smaller face may part a name from a remark, as in "Nell Oduya <small>she/her</small>". */
function headingOf(block: AnyNode): string {
  const [first, ...rest] = (isTag(block) ? block.children : []).map(wordsIn).filter(Boolean);
  const isParted = first && rest.length > 0 && isPersonalName(first) && !startsWithName(wordsIn(block));
  return isParted ? `${first}, ${rest.join(' ')}` : wordsIn(block);
}

/** The mark that links to a heading, or a count of those under it. */
const AFTER_HEADING = / (?:[#¶]|\(?\d{1,2}\)?)$/;
const NOT_PEOPLE =
  /\b(?:photos|pictures|gallery|robots|pets|mascots?|equipment|sponsors)\b|^(?:journal articles|conference (?:papers|presentations))$/i;
const OTHER_FACT = /^(?:e-?mail|tel|phone|office|room|(?:super|ad)vis[eo]rs?|thesis|dates)\b.{0,8}:/i;
const INVITATION = /^(?:interested in joining|want to join|we are (?:always )?(?:looking for|hiring))/i;
const PART_OF_PROFILE =
  /^(?:(?:short )?bio(?:graphy)?|education|(?:\w+ )?experience|(?:research )?interests|awards|honou?rs)\W*$/i;
const NOW = /^Now: (?=.{1,120}$)/;
const YEARS = /^\d{4}(?:\W{1,3}\d{4})?$/;
const LOWEST_LEVEL = 6;
/** A few words that stand for a heading, such as "Former members" in bold. */
const isGroupLabel = (block: AnyNode): boolean =>
  /^(?:[^\s.,;]+ ){0,3}(?:Alumni|(?<=& |and )(?:Staff|Faculty)|\S+s):?$/i.test(
    wordsIn(block).replace(/ [·|] .*|(?<=^(?:Ph|[BM]|Ph\.D|[BM]\.Sc?))\./g, ''),
  ) &&
  linesOf(block).length === 1 &&
  headsPeople(wordsIn(block));

const isOtherLabel = (block: AnyNode, next: AnyNode | undefined): boolean =>
  isTag(block) &&
  block.name === 'p' &&
  /^[^\d.]{3,50}$/.test(wordsIn(block)) &&
  !headsPeople(wordsIn(block)) &&
  elementsIn(next ? [next] : [], 'li').length > 0;

/** On a page of alumni, someone with a rank or a year may stand under any heading. */
export function people(page: AnyNode[], title = ''): Finding {
  const blocks = withNamesOverPortraits(page)
    .flatMap(withLabelsUnnested)
    .flatMap(unfolded)
    .flatMap(withNameAsHeading)
    .map(withNamesFirst)
    .flatMap(cellsOfLayout);
  const found: Found[] = [];
  const taken = new Set<AnyNode>();
  const unread = new Map<AnyNode, AnyNode[]>();
  const trail: string[] = [];
  const album = captionsOfAlbum(blocks);
  const isAlumnus = (block: AnyNode): boolean =>
    namesAlumni(title) && (headsPeople(wordsIn(block)) || /\d{4}|\bnow\b/.test(`${trail.at(-1)} ${wordsIn(block)}`));
  for (const [at, block] of blocks.entries()) {
    if (taken.has(block) || album.includes(block)) continue;
    // A card's title is no heading of the page.
    if (isCard(block) && NOT_PEOPLE.test(trail.at(-1) ?? '')) continue;
    const [level, before] = [headingLevel(block), blocks[at - 1]];
    const portrait = isPicture(before) && !taken.has(before) ? [before] : [];
    // Whatever it says, those below it are not under the label before.
    const endsLabel =
      !!before && taken.has(before) && !namesAlumni(trail.at(-1)) && isOtherLabel(block, blocks[at + 1]);
    if (endsLabel) trail.splice(LOWEST_LEVEL - 1);
    // A lower heading with a text of its own was a part of the last person's section.
    const followsText = !!before && !taken.has(before) && !headingLevel(before) && !isPicture(before);
    if (level > 0 && followsText && !trail.slice(level).some(isOverPeople)) trail.splice(level);
    const headings = trail.filter(Boolean);
    if (
      (level || isGroupLabel(block)) &&
      (!startsWithName(headingOf(block)) || isGroupOverList(block, blocks[at + 1]))
    ) {
      // Years divide the alumni, though they may be set no smaller than that heading.
      const above = YEARS.test(wordsIn(block)) ? trail.findIndex(namesAlumni) + 1 : 0;
      trail.length = Math.max(above, (level || LOWEST_LEVEL) - 1);
      trail.push(wordsIn(block).replace(AFTER_HEADING, ''));
    } else if (NOT_PEOPLE.test(headings.at(-1) ?? '')) continue;
    else if (
      level ||
      headings.length === 0 ||
      isAlumnus(block) ||
      headings.some(isOverPeople) ||
      imageIn([block, ...portrait])
    ) {
      const isBareName = !level && isOnlyAName(block) && (portrait.length > 0 || isRole(blocks[at + 1]));
      const subtitles = takeWhile(
        blocks.slice(at + 1),
        (each) => level > 0 && headingLevel(each) > level && isSubtitle(each),
      );
      const isEnd = (each: AnyNode): unknown =>
        (headingLevel(each) && !subtitles.includes(each) && !(level > 0 && isPartOfProfile(each, level))) ||
        INVITATION.test(wordsIn(each)) ||
        (level === LOWEST_LEVEL && (isGroupLabel(each) || isListOfNames(each))) ||
        (isBareName && (isPicture(each) || (portrait.length === 0 && each !== blocks[at + 1])));
      const [people, used, left = []] =
        level || isBareName ? personUnder(block, portrait, sectionAt(blocks, at, isEnd)) : peopleIn(block, portrait);
      const isAboveLists = !blocks.slice(0, at).some(isListMark);
      found.push(...people.map((person) => ({ ...person, headings, isAboveLists })));
      for (const each of used) taken.add(each);
      unread.set(block, left);
    }
  }
  return {
    found,
    rest: blocks.flatMap((block, at) =>
      taken.has(block) || isEmptied(blocks.slice(at), taken) ? (unread.get(block) ?? []) : block,
    ),
  };
}

/** The items of a list may be its groups, each over a list of its own. */
function withLabelsUnnested(block: AnyNode): AnyNode[] {
  const items = isTag(block) && /^[uo]l$/.test(block.name) ? block.children.filter(isTag) : [];
  const parts = items.map(({ children }) => splitAtList(htmlOf(children)));
  const areGroups = parts.every(
    ([label, list]) =>
      list && headsPeople(textOf(label)) && textOf(label).length < 40 && !startsWithName(textOf(label)),
  );
  return parts.length > 0 && areGroups
    ? parts.flatMap(([label, list]) => blocksOf(`<h6>${escape(textOf(label))}</h6>${list}`))
    : [block];
}

/** A table with portraits only lays out its cells. So does one that has a card of several lines in each row. */
function cellsOfLayout(block: AnyNode): AnyNode[] {
  const cells = elementsIn([block], 'td').filter((cell) => wordsIn(cell) || imageIn([cell]));
  const isOfCards = cells.length === elementsIn([block], 'tr').length && cells.some((cell) => linesOf(cell).length > 1);
  return imageIn(cells) || isOfCards ? cells : [block];
}

/** Where few captions under a heading are names, one that looks like a name, such as "Harbour Bridge", is none. */
function captionsOfAlbum(blocks: AnyNode[]): AnyNode[] {
  const headingAbove = (caption: AnyNode): AnyNode | undefined =>
    blocks.slice(0, blocks.indexOf(caption)).findLast(headingLevel);
  const all = blocks.filter((block, at) => isCaption(block, blocks[at - 1]));
  return [...groupBy(all, (caption) => headingAbove(caption) ?? '').values()]
    .filter((captions) => captions.map(wordsIn).filter(startsWithName).length < captions.length / 2)
    .flat();
}

/** A label goes with its people. So does a heading that would head a picture or an invitation after them. */
function isEmptied(blocks: AnyNode[], taken: Set<AnyNode>): boolean {
  const run = takeWhile(blocks, (each) => taken.has(each) || (headingLevel(each) > 0 && headsPeople(wordsIn(each))));
  const [first, second] = blocks;
  if (first && second && !headingLevel(first) && isGroupLabel(first) && taken.has(second)) return true;
  const next = blocks[run.length];
  return run.some((each) => taken.has(each)) && !!next && (isPicture(next) || INVITATION.test(wordsIn(next)));
}

const isOverPeople = (heading: string): boolean =>
  headsPeople(heading) || sectionHeaded(heading) === 'people' || /^current:?$/i.test(heading);
const isGroupOverList = (heading: AnyNode, next: AnyNode | undefined): boolean =>
  wordsIn(heading).endsWith('s') && isListMark(next);
const isPartOfProfile = (heading: AnyNode, level: number): boolean =>
  headingLevel(heading) > level &&
  (PART_OF_PROFILE.test(wordsIn(heading)) ||
    (headingLevel(heading) > level + 1 && !isOverPeople(wordsIn(heading)) && isSubtitle(heading)));
const isSubtitle = (block: AnyNode): boolean => !startsWithName(wordsIn(block)) && !isGroupLabel(block);

/** A class such as "member-name" marks a name as surely as a heading does. */
function withNameAsHeading(block: AnyNode): AnyNode[] {
  const isName = (element: Element): boolean =>
    /name\b/.test(element.attribs.class ?? '') && startsWithName(wordsIn(element));
  const [name, ...others] = isTag(block) && block.name === 'p' ? findAll(isName, [block]) : [];
  if (!name || others.length > 0) return [block];
  const [before = '', after = ''] = htmlOf(block).split(htmlOf(name));
  return blocksOf(`${before}</p><h6>${htmlOf(name.name === 'a' ? name : name.children)}</h6><p>${after}`);
}

/** So does a line in bold, where each stands above a portrait. */
function withNamesOverPortraits(blocks: AnyNode[]): AnyNode[] {
  const names = blocks.filter((block) => isBoldLine(block) && isPersonalName(wordsIn(block)));
  const places = names.map((name) => blocks.indexOf(name));
  if (isPicture(blocks[(places[0] ?? 0) - 1]) || !places.every((at) => isPicture(blocks[at + 1]))) return blocks;
  return blocks.flatMap((block) => (names.includes(block) ? nodesOf(`<h6>${escape(wordsIn(block))}</h6>`) : block));
}

/** What folds away under a person's name says more of them. Under anything else, it is a list like any other. */
function unfolded(block: AnyNode): AnyNode[] {
  const [summary] = isTag(block) && block.name === 'details' ? elementsIn([block], 'summary') : [];
  if (!summary || !isTag(block)) return [block];
  const inside = block.children.filter((child) => child !== summary && wordsIn(child));
  return startsWithName(wordsIn(summary))
    ? [...nodesOf(`<h6>${htmlOf(summary.children)}</h6>`), ...inside]
    : inside.flatMap(unfolded);
}

/** A name as a heading or beside a portrait, over a role and a biography. */
function personUnder(heading: AnyNode, portrait: AnyNode[], section: AnyNode[]): Reading {
  // Where portraits come before names, the last one here is the next person's.
  const below = portrait.length > 0 && isPicture(section.at(-1)) ? section.slice(0, -1) : section;
  const now = below.find((block) => NOW.test(wordsIn(block)));
  const text = below.filter((block) => wordsIn(block) && block !== now);
  const [opening = []] = text;
  // A rank beside the name is the role.
  const isRanked = headsPeople(readNameLine(headingOf(heading)).remark ?? '') && !headsPeople(wordsIn(text[0] ?? []));
  const role = isRanked ? undefined : roleTakenFrom(text);
  const name =
    headingOf(heading) === wordsIn(heading) && isTag(heading) ? htmlOf(heading.children) : headingOf(heading);
  const data = {
    name,
    photo: imageIn([...portrait, ...below]),
    role,
    // The portrait, and icons beside the name, below the role or in a row of their own.
    links: linksIn(htmlOf([heading, ...portrait, role ? opening : [], ...below.filter(isIconRow)].flat())).flatMap(
      ({ label, link }) => (label ? [] : { link }),
    ),
    now: now && wordsIn(now).replace(NOW, ''),
  };
  return [[{ data, html: htmlOf(text).replace(/<img[^>]*>/, '') }], [...portrait, heading, ...below]];
}

/** A first line that names a rank is a role. Failing that, a short first block is. */
function roleTakenFrom(text: AnyNode[]): string | undefined {
  const [first] = text;
  if (!first || elementsIn([first], 'li').length > 0 || isOnlyLinks(first) || wordsIn(first).endsWith('?'))
    return undefined;
  const [line = '', ...rest] = linesOf(first);
  if (OTHER_FACT.test(textOf(line)) || /^(?:I|My)\b/.test(textOf(line))) return undefined;
  if (rest.length === 0 || textOf(line).length >= 80 || !headsPeople(textOf(line)))
    return wordsIn(first).length < 80 ? htmlOf(text.splice(0, 1)) : undefined;
  text.splice(0, 1, ...nodesOf(`<p>${rest.join('<br>')}`));
  return line;
}
