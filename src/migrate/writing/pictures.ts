import type { AnyNode } from 'domhandler';
import { blocksOf, elementsIn, htmlOf, wordsIn } from '../reading/html.ts';

// Without the old site's styles, every picture would be as wide as the text.

/** Fewer may be figures, which need their room. */
const SMALLEST_GALLERY = 3;
/** No wider than this, in pixels or per cent, a picture was meant to be small. */
const SMALL = { px: 400, '%': 60 };

const isPictures = (block: AnyNode): boolean =>
  !wordsIn(block) && elementsIn([block], 'iframe', 'video', 'table', 'li').length === 0;

/** Puts each run of pictures with no words between them in a `<section data-gallery>`. */
export function withGalleries(html: string): string {
  const runs: AnyNode[][] = [];
  for (const block of blocksOf(html)) {
    const last = runs.at(-1);
    if (last?.every(isPictures) && isPictures(block)) last.push(block);
    else runs.push([block]);
  }
  const isGallery = (run: AnyNode[]): boolean =>
    run.every(isPictures) && elementsIn(run, 'img').length >= SMALLEST_GALLERY;
  return runs.some(isGallery)
    ? runs.map((run) => (isGallery(run) ? `<section data-gallery>${htmlOf(run)}</section>` : htmlOf(run))).join('')
    : html;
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
