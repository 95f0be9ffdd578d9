import type { AnyNode, Element } from 'domhandler';
import { removeElement } from 'domutils';
import { inRange } from 'es-toolkit/math';
import { parseDocument } from 'htmlparser2';
import { runsOf } from '../../support/collections.ts';
import { blocksOf, elementsIn, headingLevel, htmlOf, isListMark, nodesOf, wordsIn } from '../reading/html.ts';

// Without the old site's styles, every picture would be as wide as the text.

/** Fewer may be figures, which need their room. */
const SMALLEST_GALLERY = 3;
/** In characters. A longer text may be about its picture. */
const LONGEST_FEATURE = 500;
/** No wider than this, in pixels or per cent, a picture was meant to be small. */
const SMALL = { px: 400, '%': 60 };

const imagesIn = (blocks: AnyNode[]): Element[] => elementsIn(blocks, 'img');
const isPictures = (block: AnyNode): boolean =>
  !wordsIn(block) && elementsIn([block], 'iframe', 'video', 'table', 'li').length === 0;

const laidOut = (layout: 'gallery' | 'feature', blocks: AnyNode[]): AnyNode[] =>
  nodesOf(`<section data-layout="${layout}">${htmlOf(blocks)}</section>`);

/** Puts the pictures that need no room of their own in a `<section data-layout>`. */
export function withLayouts(html: string): string {
  const blocks = blocksOf(html);
  const arranged = withFeatures(withGalleries(blocks));
  return arranged.every((block, at) => block === blocks[at]) ? html : htmlOf(arranged);
}

/** They go before the layouts are chosen, which would otherwise have holes. */
export function withoutPictures(html: string, isUnwanted: (source: string, isAlone: boolean) => boolean): string {
  const document = parseDocument(html);
  const bound = new Set(imagesIn(elementsIn(document.children, 'a', 'table')));
  const unwanted = imagesIn(document.children).filter((image) =>
    isUnwanted(image.attribs.src?.trim() ?? '', !bound.has(image)),
  );
  unwanted.forEach(removeElement);
  return unwanted.length > 0 ? htmlOf(document.children) : html;
}

/** A run of pictures with no words between them. One with a caption is a figure. */
function withGalleries(blocks: AnyNode[]): AnyNode[] {
  const isBare = (at: number): boolean => {
    const [block, next] = [blocks[at], blocks[at + 1]];
    return (
      !!block && isPictures(block) && !(next && wordsIn(next) && wordsIn(next) === imagesIn([block])[0]?.attribs.alt)
    );
  };
  return runsOf(blocks, (_, at) => !isBare(at) || !isBare(at - 1)).flatMap((run) =>
    run.every(isPictures) && imagesIn(run).length >= SMALLEST_GALLERY ? laidOut('gallery', run) : run,
  );
}

/** Sections that are each a heading, a picture and a few words. */
function withFeatures(blocks: AnyNode[]): AnyNode[] {
  const isFeature = ([heading, picture, ...text]: AnyNode[]): boolean =>
    !!heading &&
    !!picture &&
    headingLevel(heading) > 0 &&
    isPictures(picture) &&
    imagesIn([picture, ...text]).length === 1 &&
    !text.some(isListMark) &&
    inRange(wordsIn(text).length, 1, LONGEST_FEATURE);
  const sections = runsOf(blocks, (block) => headingLevel(block) > 0);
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
