import { type AnyNode, isTag } from 'domhandler';
import { intersection, partition } from 'es-toolkit/array';
import { negate } from 'es-toolkit/function';
import { escape } from 'es-toolkit/string';
import {
  elementsIn,
  headingLevel,
  htmlOf,
  isListMark,
  isPictures,
  linksIn,
  nodesOf,
  wordsIn,
} from '../../reading/html.ts';
import { namesFinished } from '../../reading/vocabulary.ts';
import {
  type Finding,
  type Found,
  imageIn,
  isBoldLine,
  isYear,
  linesOf,
  sectionAt,
  splitAtList,
  textOf,
} from './blocks.ts';
import { projectsInTable } from './project-tables.ts';

const ASIDE =
  /^(?:our |research )?(?:funding(?: (?:and |& )?(?:support|sponsors|sources))?|funders|sponsors|acknowledge?ments?|collaborators|partners|contact|references|\W*and more\W*|.*\b(?:positions|vacancies|openings))$/i;
const STATUS =
  /^(?:(?:on-?going|current|active|past|previous|completed|finished|done|former|research|projects?)\W*)+$/i;
const ALL = /^our (?:research )?projects$/i;
/** Such as "Funded projects". Over prose, it is a project itself. */
const KIND = /^(?:\S+ ){1,2}(?:projects|grants)$|^.{0,4}项目$/i;

/** It labels a fact of one project, or is no name at all. */
const FACT = /^(?:|fund\w+|sponsors?|duration|period|PIs?|contact|team|status|goals?|deadline|requirements):?$/i;

const PART = /^(?:overview|background|motivation|methods?|approach|results|aims?\b.{0,3}|how to .+)$/i;

/** Others are a part of its subject. */
const CLOSING_YEARS = / ?\(((?:199|20[0-2])\d ?[-–] ?(?:20[0-3]\d|present|now))\)$/;

/** As in "Wet rope, Harbour Fund, $50,000, 2020–2023". */
const FUNDED = /^(.{10,}?), (\p{Lu}[^,]+, \p{Sc}\d.*)/u;

function nameInBold(line: string): string | undefined {
  const bold = wordsIn(elementsIn(nodesOf(line), 'strong', 'b').slice(0, 1));
  return bold && textOf(line).startsWith(bold) ? bold : undefined;
}

/** An item of a list is named by its words in bold, or else by its first line. */
function fromItem(line: string): Found {
  const [own, more] = splitAtList(line.replace(/<\/?t[dh]\b[^>]*>/g, ''));
  const [first = '', ...below] = own.trim().split(/<br>|(?<=<\/h\d>)/);
  const name = nameInBold(first);
  const bold = name === textOf(first) ? undefined : name;
  const [plain = '', years] = textOf(first).split(CLOSING_YEARS);
  const [, beforeFunder, funding] = (!name && FUNDED.exec(textOf(first))) || [];
  if (beforeFunder)
    return {
      data: { title: beforeFunder, link: linksIn(first)[0]?.link },
      html: [escape(funding ?? ''), ...below].join('<br>') + more,
    };
  return {
    data: {
      title: bold?.replace(/:$/, '').replace(/^["“]([^"“”]+?),?["”],?$/, '$1') ?? plain,
      years,
      link: linksIn(first)[0]?.link,
    },
    html: bold ? own + more : below.join('<br>') + more,
  };
}

function projectsIn(list: AnyNode): string[] {
  const lines = linesOf(list);
  // A list of one item may hold the rest of its text outside that item.
  if (elementsIn([list], 'li').length < 2) return [lines.join('<br>')];
  // Among whole projects, one with a short name is no label for the list inside it.
  const items = (isTag(list) ? list.children.filter(isTag) : []).map(({ children }) => htmlOf(children));
  const whole = intersection(items, lines);
  const hasLabel = items.some((item) => STATUS.test(textOf(splitAtList(item)[0])));
  return whole.length > items.length / 2 && whole.some((item) => splitAtList(item)[1]) && !hasLabel ? items : lines;
}

/** Prose may have lists too, so here each item must open with its name in bold. */
function namedInBold(block: AnyNode): Found[] {
  const lines = elementsIn([block], 'li', 'tr').length > 1 ? linesOf(block) : [];
  const isProject = (line: string): boolean => !FACT.test(nameInBold(line) ?? '');
  if (!lines.every(isProject)) return [];
  return lines.map(fromItem).map(({ data, html = '' }) => ({ data: { ...data, image: imageIn(nodesOf(html)) }, html }));
}

/** Under a heading with a subject of its own, a list tells of that subject. One that heads only a table, or the page's only list, sorts its items. */
function inBlocks(page: AnyNode[], read: (block: AnyNode) => Found[]): Finding {
  const lists = page.map((block, at) => {
    const above = page.slice(0, at).findLast(headingLevel);
    const heading = wordsIn(above ?? []);
    const isAlone = !!above && sectionAt(page, page.indexOf(above), headingLevel).length === 1;
    // Words before a colon label the facts of one project.
    const headsAll = page.filter(headingLevel).length === 1 && !nameInBold(linesOf(block)[0] ?? '')?.endsWith(':');
    const sortsRows = isAlone && !ASIDE.test(heading) && (headsAll || elementsIn([block], 'th').length > 0);
    const isOfProjects = !heading || STATUS.test(heading) || KIND.test(heading) || sortsRows;
    const headed = (project: Found): Found => ({ ...project, headings: [heading, ...(project.headings ?? [])] });
    return isOfProjects ? read(block).map(headed) : [];
  });
  return { found: lists.flat(), rest: page.filter((_, at) => lists[at]?.length === 0) };
}

/** Where even the first heading has a picture right above it, and none has one below, each picture is its heading's. */
function withPicturesUnder(level: number, blocks: AnyNode[]): AnyNode[] {
  const places = blocks.flatMap((block, at) => (headingLevel(block) === level ? at : []));
  const isPicture = (at: number): boolean => !!blocks[at] && isPictures(blocks[at]);
  const led = places.filter((at) => isPicture(at - 1) && !isPicture(at + 1));
  if (led.length < 2 || led[0] !== places[0] || places.some((at) => isPicture(at + 1))) return blocks;
  return blocks.map((block, at) => blocks[led.includes(at) ? at - 1 : led.includes(at + 1) ? at + 1 : at] ?? block);
}

const asHeading = (block: AnyNode): AnyNode[] => nodesOf(`<h4>${escape(wordsIn(block))}</h4>`);

/** A status in italics. Right below a title, it is that one project's. */
function isStatusOverList(blocks: AnyNode[], at: number): boolean {
  const [above, words] = [blocks[at - 1], wordsIn(blocks[at] ?? [])];
  const isBelowTitle = !!above && (isBoldLine(above) || headingLevel(above) > 0) && !/projects$/i.test(wordsIn(above));
  const isOverList = elementsIn(blocks.slice(at + 1, at + 2), 'li').length > 0;
  const isLabel = STATUS.test(words) && wordsIn(elementsIn(blocks.slice(at, at + 1), 'em', 'i')) === words;
  return isLabel && (/projects$/i.test(words) || (isOverList && !isBelowTitle));
}

const tellsState = (words: string): boolean =>
  namesFinished(words) || /^(?:on-?going|current|active) projects$/i.test(words);

/** The projects under "Current" may have smaller headings than those under "Past". */
function withEvenLevels(blocks: AnyNode[]): AnyNode[] {
  const titles = blocks.flatMap((heading, at) => {
    if (!headingLevel(heading) || !tellsState(wordsIn(heading))) return [];
    const part = sectionAt(blocks, at, (each) => headingLevel(each) && headingLevel(each) <= headingLevel(heading));
    const inner = part.filter((each) => headingLevel(each) && !isYear(each) && !ASIDE.test(wordsIn(each)));
    const top = Math.min(...inner.map(headingLevel));
    return inner.filter((each) => headingLevel(each) === top);
  });
  const level = Math.min(...titles.map(headingLevel));
  return blocks.flatMap((block) =>
    titles.includes(block) ? nodesOf(htmlOf(block).replace(/(?<=^<h|<\/h)\d/g, String(level))) : block,
  );
}

/** Lines in bold may stand for headings, unless they only divide the text of one project. */
export function projects(typed: AnyNode[]): Finding {
  const page = withEvenLevels(typed.flatMap((block, at) => (isStatusOverList(typed, at) ? asHeading(block) : block)));
  const plain = underHeadings(page);
  const labels = page.filter(isBoldLine).map(wordsIn);
  const isOfOne =
    page.some((block) => headingLevel(block) > 0 && !STATUS.test(wordsIn(block)) && !ALL.test(wordsIn(block))) ||
    labels.some((label) => FACT.test(label) || PART.test(label));
  if (plain.found.length > 0 || isOfOne || labels.length < 2) return plain;
  const bold = underHeadings(page.flatMap((block) => (isBoldLine(block) ? asHeading(block) : block)));
  return bold.found.length > 0 ? bold : plain;
}

/**
 * Each heading of the commonest level starts a project, on a page that lists none otherwise. Headings such as "Past
 * projects" only sort them, and then each item of the lists right below is one.
 */
function underHeadings(page: AnyNode[]): Finding {
  // A heading that is repeated, such as "Papers", is a part of each project.
  const count = (level: number): number =>
    new Set(page.filter((block) => headingLevel(block) === level).map(wordsIn)).size;
  const level = [1, 2, 3, 4].reduce((best, next) => (count(next) > count(best) ? next : best));
  if (page.some(isListMark)) return { found: [], rest: page };
  const inTables = inBlocks(page, projectsInTable);
  if (inTables.found.length > 0) return inTables;
  const blocks = withPicturesUnder(level, page);
  const ofLevel = blocks.filter((block) => headingLevel(block) === level);
  const headings = ofLevel.length > 1 && ofLevel.map(wordsIn).every(tellsState) ? ofLevel : blocks.filter(headingLevel);
  if (headings.length > 0 && headings.map(wordsIn).every((words) => STATUS.test(words) || KIND.test(words))) {
    const isList = (block: AnyNode): boolean => elementsIn([block], 'li').length > 0;
    const above = (block: AnyNode): AnyNode => blocks.slice(0, blocks.indexOf(block)).findLast(negate(isList)) ?? block;
    const [lists, rest] = partition(blocks, (block) => isList(block) && headings.includes(above(block)));
    const under = (list: AnyNode): Found[] =>
      projectsIn(list).map((line) => ({ ...fromItem(line), headings: [wordsIn(above(list))] }));
    if (lists.length > 0 || headings.some((block) => STATUS.test(wordsIn(block))))
      return { found: lists.flatMap(under), rest };
  }
  if (count(level) < 2) return inBlocks(page, namedInBold);
  const leadsOthers = (block: AnyNode): boolean => {
    const below = wordsIn(sectionAt(blocks, blocks.indexOf(block), headingLevel));
    return KIND.test(wordsIn(block)) && /^$|:$/.test(below);
  };
  const parts = blocks.flatMap((block, at) =>
    headingLevel(block) === level && !ASIDE.test(wordsIn(block)) && !ALL.test(wordsIn(block)) && !leadsOthers(block)
      ? [{ block, below: sectionAt(blocks, at, (each) => headingLevel(each) && headingLevel(each) <= level) }]
      : [],
  );
  const isHigher = (block: AnyNode): boolean =>
    headingLevel(block) > 0 && (headingLevel(block) < level || leadsOthers(block));
  const taken = new Set(parts.flatMap(({ block, below }) => [block, ...below]));
  return {
    found: parts.map(({ block, below }) => ({
      data: { title: wordsIn(block), link: linksIn(htmlOf(block))[0]?.link, image: imageIn(below) },
      html: htmlOf(below),
      headings: [wordsIn(blocks.slice(0, blocks.indexOf(block)).findLast(isHigher) ?? [])],
    })),
    rest: blocks.filter((block) => !taken.has(block)),
  };
}
