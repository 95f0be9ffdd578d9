import { type AnyNode, type Element, isTag } from 'domhandler';
import { nextElementSibling, prevElementSibling, removeElement } from 'domutils';
import { takeRightWhile, takeWhile } from 'es-toolkit/array';
import { inRange } from 'es-toolkit/math';
import { escape } from 'es-toolkit/string';
import { parseDocument } from 'htmlparser2';
import { runsOf } from '../../support/collections.ts';
import {
  anchor,
  blocksOf,
  elementsIn,
  headingLevel,
  htmlOf,
  isCaption,
  isCard,
  isListMark,
  isPictures,
  laidOut,
  nodesOf,
  wordsIn,
} from '../reading/html.ts';
import { withButtonRows } from './buttons.ts';

// Without the old site's styles, every picture would be as wide as the text.

/** Fewer may be figures, which need their room. */
const SMALLEST_GALLERY = 3;
/** A numbered or a long caption is that of a figure, which needs its room. */
const FIGURE_CAPTION = /^(?:Fig|Abb|图)|^.{100}/;
/** A page of a report or of a talk has to be read. */
const DOCUMENT_PAGE = /(?:page|幻灯片)[_ -]?\d+\.\w+$/i;
/** In characters. A longer text may be about its picture. */
const LONGEST_FEATURE = 500;
/** No wider than this, in pixels or per cent, a picture was meant to be small. */
const SMALL = { px: 400, '%': 60 };

const imagesIn = (blocks: AnyNode[]): Element[] => elementsIn(blocks, 'img');

const blockOf = (image: Element): Element => (image.parent && isTag(image.parent) ? image.parent : image);

/** Puts buttons, and the pictures that need no room of their own, in a `<section data-layout>`. */
export function withLayouts(html: string): string {
  const blocks = blocksOf(html);
  const arranged = withFigures(
    withFeatures(withTitlesFirst(withGalleries(withButtonRows(blocks).flatMap(withFloatBeside)))),
  );
  return arranged.every((block, at) => block === blocks[at]) ? html : htmlOf(arranged);
}

/** They go before the layouts are chosen, which would otherwise have holes. */
export function withoutPictures(html: string, isUnwanted: (source: string, isAlone: boolean) => boolean): string {
  const document = parseDocument(html);
  const bound = new Set(imagesIn(elementsIn(document.children, 'a', 'table')));
  const unwanted = imagesIn(document.children).filter((image) =>
    isUnwanted(image.attribs.src?.trim() ?? '', !bound.has(image)),
  );
  const captionOf = (image: Element): Element[] => {
    const block = blockOf(image);
    return [nextElementSibling(block) ?? []]
      .flat()
      .filter((next) => isSnapshot([block, next]) && isCaption(next, block));
  };
  // In an album, it would be read as the next picture's.
  const isAlbum = imagesIn(document.children).flatMap(captionOf).length > SMALLEST_GALLERY;
  [...unwanted, ...unwanted.flatMap(headingOverOnly), ...(isAlbum ? unwanted.flatMap(captionOf) : [])].forEach(
    removeElement,
  );
  return unwanted.length > 0 ? htmlOf(document.children) : html;
}

/** A heading such as "Pictures" that would be left over nothing. */
function headingOverOnly(image: Element): Element[] {
  const block = blockOf(image);
  const [heading, next] = [prevElementSibling(block), nextElementSibling(block)];
  if (!heading || !headingLevel(heading) || wordsIn(block) || imagesIn([block]).length > 1) return [];
  const isOnly = !next || inRange(headingLevel(next), 1, headingLevel(heading) + 1);
  return isOnly && /\b(?:image|picture|photo|figure)s?$/i.test(wordsIn(heading)) ? [heading] : [];
}

/** A picture that floated at the start or the end of a paragraph would sit in one of its lines. */
function withFloatBeside(block: AnyNode): AnyNode[] {
  const parts = isTag(block) && block.name === 'p' ? block.children : [];
  const shown = parts.filter((node) => wordsIn(node) || isPictures(node));
  const last = imagesIn(parts).length === 1 ? shown.at(-1) : undefined;
  const picture = [shown[0], last].find((node) => node && isPictures(node));
  const [image, ...others] = picture ? imagesIn([picture]) : [];
  const isFloated =
    image && others.length === 0 && /float|^(?:left|right)$/.test(image.attribs.align ?? image.attribs.style ?? '');
  const text = parts.filter((node) => node !== picture);
  return isFloated && wordsIn(text)
    ? laidOut('feature', nodesOf(`<p>${htmlOf(picture ?? [])}</p><p>${htmlOf(text)}</p>`))
    : [block];
}

/** A picture, with any caption, that loses nothing by being small. */
function isSnapshot([picture, ...caption]: AnyNode[] = []): boolean {
  return (
    !!picture &&
    isPictures(picture) &&
    !FIGURE_CAPTION.test(wordsIn(caption)) &&
    !imagesIn([picture]).some(({ attribs }) => DOCUMENT_PAGE.test(attribs.src ?? ''))
  );
}

/** Its words, with the link that holds them all, if one does. */
function captionIn(blocks: AnyNode[]): string {
  const link = elementsIn(blocks, 'a').find((each) => wordsIn(each) === wordsIn(blocks));
  return anchor(link?.attribs.href, escape(wordsIn(blocks)));
}

/** A run of pictures with no words between them, or only a few under each. */
function withGalleries(blocks: AnyNode[]): AnyNode[] {
  const items = runsOf(blocks, (block, at) => !isCaption(block, blocks[at - 1]));
  // The only picture with a caption is a figure, even below a row of logos.
  const hasCaptions = items.filter(({ length }) => length > 1).length > 1;
  const isCell = (item: AnyNode[] = []): boolean => isSnapshot(item) && (hasCaptions || item.length === 1);
  const cellOf = (item: AnyNode[]): string =>
    item.length > 1
      ? `<p>${htmlOf(elementsIn(item, 'a', 'img').slice(0, 1))}<em>${captionIn(item.slice(1))}</em></p>`
      : htmlOf(item);
  return runsOf(items, (item, at) => !isCell(item) || !isCell(items[at - 1])).flatMap((run) => {
    const smallest = SMALLEST_GALLERY + Number(run.some(({ length }) => length > 1));
    const isGallery = isCell(run[0]) && imagesIn(run.flat()).length >= smallest;
    return isGallery ? laidOut('gallery', nodesOf(run.map(cellOf).join(''))) : run.flat();
  });
}

/** As a paragraph, a caption might be taken for that of the next picture. */
function withFigures(blocks: AnyNode[]): AnyNode[] {
  const opensItem = (block: AnyNode, at: number): boolean =>
    !isTag(block) || block.name !== 'p' || !isCaption(block, blocks[at - 1]) || !isOnePicture(blocks[at - 1]);
  return runsOf(blocks, opensItem).flatMap(([picture = [], caption]) =>
    caption ? nodesOf(`<figure>${htmlOf(picture)}<figcaption>${htmlOf(caption)}</figcaption></figure>`) : picture,
  );
}

const isOnePicture = (block?: AnyNode): boolean => !!block && isPictures(block) && imagesIn([block]).length === 1;
const isTitle = (block?: AnyNode): block is Element =>
  !!block && isTag(block) && (headingLevel(block) > 0 || /title\b/.test(block.attribs.class ?? ''));

/** Cards may have their pictures above their titles. A picture that ends a section is above a title too. */
function withTitlesFirst(blocks: AnyNode[]): AnyNode[] {
  const opensCard = (blocks: AnyNode[], at = 0): boolean => isOnePicture(blocks[at]) && isTitle(blocks[at + 1]);
  const start = blocks.findIndex((_, at) => opensCard(blocks, at));
  if (start < 0) return blocks;
  const [above, rest] = [blocks.slice(0, start), blocks.slice(start)];
  const cards = runsOf(rest, (_, at) => opensCard(rest, at));
  const isShort = ([, , ...text]: AnyNode[]): boolean => {
    const own = takeWhile(text, (block) => !headingLevel(block));
    return imagesIn(own).length === 0 && inRange(wordsIn(own).length, 1, LONGEST_FEATURE);
  };
  const level = headingLevel(rest[1] as AnyNode);
  const endsSection = level > 0 && above.slice(0, -1).some((block) => headingLevel(block) === level);
  if (cards.length < 2 || endsSection || !cards.every(isShort)) return blocks;
  const turned = ([picture, title, ...text]: AnyNode[]): AnyNode[] =>
    picture && isTitle(title) ? [...nodesOf(`<h3>${htmlOf(title.children)}</h3>`), picture, ...text] : [];
  return [...above, ...cards.flatMap(turned)];
}

/** A button or a picture that follows a list would be taken for a part of its last card, which the others show it is not. */
function withoutTail(section: AnyNode[], at: number, sections: AnyNode[][]): AnyNode[][] {
  if (!isCard(section[0])) return [section];
  const earlier = takeRightWhile(sections.slice(0, at), ([heading]) => isCard(heading));
  const longest = Math.max(...earlier.map(({ length }) => length));
  const tail = earlier.length > 1 ? section.slice(longest) : [];
  const isApart =
    tail.length > 0 && tail.every((block) => isPictures(block) || htmlOf(block).includes('data-layout="buttons"'));
  return isApart ? [section.slice(0, longest), tail] : [section];
}

/** Sections that are each a heading, a picture and a few words, or an item of a list. */
function withFeatures(blocks: AnyNode[]): AnyNode[] {
  const isFeature = ([heading, picture, ...text]: AnyNode[]): boolean =>
    !!heading &&
    !!picture &&
    headingLevel(heading) > 0 &&
    isPictures(picture) &&
    imagesIn([picture, ...text]).length === 1 &&
    !text.some(isListMark) &&
    (isCard(heading) || inRange(wordsIn(text).length, 1, LONGEST_FEATURE));
  const sections = runsOf(blocks, (block) => headingLevel(block) > 0).flatMap(withoutTail);
  if (sections.filter(isFeature).length < 2) return blocks;
  return sections.flatMap((section) =>
    isFeature(section) ? laidOut('feature', [...section.slice(0, 2).reverse(), ...section.slice(2)]) : section,
  );
}

/** The style that keeps a picture as small as the old page set it, if it did. */
export function sizeOf(image: HTMLElement): string | undefined {
  for (const side of ['width', 'height']) {
    const styled = new RegExp(`(?:^|[; ]|max-)${side}: *([^;]+)`).exec(image.getAttribute('style') ?? '')?.[1];
    const [, number, unit = 'px'] = /^(\d+)(px|%)?$/.exec((styled ?? image.getAttribute(side) ?? '').trim()) ?? [];
    if (!number) continue;
    const isSmall = Number(number) <= SMALL[unit as keyof typeof SMALL] && (side === 'width' || unit === 'px');
    if (!isSmall) return undefined;
    return side === 'width' ? `width: ${number}${unit}` : `max-height: ${number}px`;
  }
  return undefined;
}
