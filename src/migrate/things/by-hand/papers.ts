import { type AnyNode, isTag } from 'domhandler';
import { escape } from 'es-toolkit/string';
import {
  blocksOf,
  elementsIn,
  headingLevel,
  htmlOf,
  isListMark,
  isPictures,
  linksIn,
  nodesOf,
  wordsIn,
} from '../../reading/html.ts';
import { sectionNamed } from '../../reading/vocabulary.ts';
import { hasNamesBeforeColon } from '../reference-titles.ts';
import { splitReference } from '../typed-reference.ts';
import { type Finding, imageIn, isYear, linesOf, sectionAt, textOf } from './blocks.ts';
import { paperCards } from './cards.ts';
import { fromLines } from './lines.ts';
import { paperOn } from './paper-line.ts';

const referencesIn = (block: AnyNode): string[] =>
  elementsIn([block], 'li', 'tr').length > 0 ? linesOf(block) : htmlOf(block).split(/(?:<br>\s*){2,}/);

export function papers(blocks: AnyNode[]): Finding {
  const end = blocks.findLastIndex(isListMark);
  if (end >= 0) {
    const { found, rest } = papersAfterList(blocks.slice(end + 1));
    return { found, rest: [...blocks.slice(0, end + 1), ...rest] };
  }
  const cards = paperCards(blocks.flatMap(withYearsUnnested).flatMap(withYearsApart));
  const references = cards.rest.flatMap(referencesIn).map(textOf);
  const endsNamesWithColon = references.filter(hasNamesBeforeColon).length > Math.max(1, references.length / 3);
  const { found, rest } = fromLines(withFiguresJoined(cards.rest), referencesIn, (line, headings) =>
    paperOn(line, headings, endsNamesWithColon),
  );
  return { found: [...cards.found, ...found], rest };
}

/** Names and commas open it, and it has a year or a DOI. */
const LIKE_REFERENCE = /^(?=.*(?:\b(?:19|20)\d\d\b|\b10\.\d{4,}\/))(?:\P{Ll}\S* ){0,5}\P{Ll}\S*[,;] \P{Ll}.*,/u;

/** The lines that look like references, of which no paper could be made. */
export const referencesLeftIn = (html: string): string[] =>
  blocksOf(html)
    .flatMap(referencesIn)
    .map(textOf)
    .filter((text) => LIKE_REFERENCE.test(text));

/** What follows a list is most often patents or talks, unless its heading says that it is more papers. */
function papersAfterList(blocks: AnyNode[]): Finding {
  const at = blocks.findIndex(headsPapers);
  const [heading, next = heading] = blocks.slice(at);
  if (at < 0 || !heading || !next) return { found: [], rest: blocks };
  // It may stand right above other headings: of years, of themes, or of cards.
  const isOverHeadings = next !== heading && headingLevel(next) > 0;
  const endsIt = (block: AnyNode): boolean =>
    !isOverHeadings ||
    (isYear(next) && !isYear(block)) ||
    headingLevel(block) < headingLevel(next) ||
    OTHER_WORK.test(wordsIn(block)) ||
    headsPapers(block);
  const part = [heading, ...sectionAt(blocks, at, (block) => headingLevel(block) > 0 && endsIt(block))];
  const own = isOverHeadings && !isYear(next) ? paperCards(part) : papers(part);
  const later = papersAfterList(blocks.slice(at + part.length));
  return { found: [...own.found, ...later.found], rest: [...blocks.slice(0, at), ...own.rest, ...later.rest] };
}

/** Pictures may stand above their papers or below them. Their links tell, or else the ends of the list do. */
function withFiguresJoined(blocks: AnyNode[]): AnyNode[] {
  const isFigure = (block: AnyNode | undefined): block is AnyNode =>
    !!block && isPictures(block) && elementsIn([block], 'img').length === 1;
  const isReference = (block: AnyNode | undefined): boolean =>
    !!block && isTag(block) && block.name === 'p' && linesOf(block).length === 1 && !!splitReference(htmlOf(block));
  const figures = blocks.filter((block, at) => isFigure(block) && isReference(blocks[at - 1]));
  if (figures.length < 2) return blocks;
  const linksAbove = (figure: AnyNode): boolean =>
    linksIn(htmlOf(figure)).some(({ link }) => htmlOf(blocks[blocks.indexOf(figure) - 1] ?? []).includes(`"${link}"`));
  const areBelow =
    !isFigure(blocks[blocks.findIndex(isReference) - 1]) && isFigure(blocks[blocks.findLastIndex(isReference) + 1]);
  if (!areBelow && !figures.some(linksAbove)) return blocks;
  return blocks.flatMap((block, at) => {
    const next = blocks[at + 1];
    if (figures.includes(block)) return [];
    if (!next || !figures.includes(next)) return block;
    return nodesOf(
      htmlOf(block).replace(/<\/p>$/, () => `<img data-figure src="${escape(imageIn([next]) ?? '')}"></p>`),
    );
  });
}

/** A year in bold, on a line between two references of one paragraph. */
const YEAR_LINE = /(?<=<br>(?:<\/\w+>)?|^<p>)\s*(?:<i>\s*)?<b>\s*(\d{4})\s*<\/b>(?:\s*<\/i>)?\s*<br>/g;

function withYearsApart(block: AnyNode): AnyNode[] {
  const html = htmlOf(block);
  const apart = (line: string, year: string, at: number): string =>
    splitReference(html.slice(at + line.length), { isDated: true }) ? `</p><p>${year}</p><p>` : line;
  const parted = html.startsWith('<p>') ? html.replace(YEAR_LINE, apart) : html;
  return parted === html ? [block] : blocksOf(parted);
}

/** A list may hold its years too, each above a list of its own. */
function withYearsUnnested(block: AnyNode): AnyNode[] {
  const items = isTag(block) && /^[uo]l$/.test(block.name) ? block.children.filter(wordsIn) : [];
  const parts = items.flatMap((item) => (isTag(item) && item.name === 'li' ? blocksOf(htmlOf(item.children)) : item));
  const isOfYears = parts.some(isYear) && parts.every((part) => isYear(part) || elementsIn([part], 'li').length > 0);
  return isOfYears ? parts : [block];
}

const OTHER_WORK =
  /^(?:\S+ ){0,2}(?:software|talks|patents?|posters|presentations|theses|awards|press|media)(?: (?:and|&) \S+)?$/i;
const headsPapers = (block: AnyNode): boolean =>
  headingLevel(block) > 0 &&
  !/\b(?:(?<!in )press|media|news)\b/i.test(wordsIn(block)) &&
  (sectionNamed(wordsIn(block)) === 'papers' || /\b(?:books|chapters|articles)\b/i.test(wordsIn(block)));
