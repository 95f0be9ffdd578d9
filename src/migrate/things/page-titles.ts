import { type AnyNode, isTag } from 'domhandler';
import { difference, intersection } from 'es-toolkit/array';
import { has, textAt } from '../../formats/syntax/data.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { pageKey } from '../addresses.ts';
import type { MenuItem } from '../model.ts';
import { blocksOf, headingLevel, holdsMedia, htmlOf, linksIn, sectionsIn, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { sectionNamed } from '../reading/vocabulary.ts';
import { isOnlyLinks } from './by-hand/blocks.ts';
import type { Shown } from './item.ts';

// A page's title, and the heading that would repeat it.

/** The words of a link may name a page that has no title, if they are set as one. */
const AS_TITLE = /^(?!.*\b(?:[Hh]ere|[Mm]ore|[Ll]ink)\b)\p{Lu}\p{L}+(?: \p{Lu}\p{L}+){1,5}$/u;

export function titleOfPage(page: Shown, menu: MenuItem[]): string | undefined {
  const given = givenTitleOf(page, menu);
  return headingOf(page, given) ?? given;
}

/** The menu's name for a page is the one that visitors knew. Its own may be meant for the browser's tab. */
function givenTitleOf({ entry, data, linkText = '' }: Shown, menu: MenuItem[]): string | undefined {
  const own =
    plainAt(data, 'title')?.match(/^(?!Landing Page$).*/s)?.[0] ?? AS_TITLE.exec(linkText)?.[0].replace(/ Page$/, '');
  const labelAt = (root: string): string | undefined =>
    menu.find(({ link }) => pageKey(root + link) === pageKey(entry.addresses[0] ?? ''))?.label;
  // Hugo's menus need no first slash, and its pages show their own titles, unless they are made of widgets.
  const label = labelAt('') ?? (!own || data.type === 'widget_page' ? labelAt('/') : undefined);
  return label && (!own?.toLowerCase().startsWith(label.toLowerCase()) || / [-|] /.test(own)) ? label : own;
}

/** Where its layout printed no title, the one top heading that opens a page is its title, if it says more. */
function headingOf({ html, data, entry, printed }: Shown, title = ''): string | undefined {
  // Only of a layout in the checkout is it known which fields it uses.
  const hasTitle = entry.unused ? printed?.get(textAt(data, 'title') ?? '')?.isText : has(data, 'title');
  // Offprint's own page may show more than "Selected papers" did.
  if (hasTitle || sectionsIn(html).length > 0) return undefined;
  const [first, ...rest] = blocksOf(html).filter((block) => !isSubmenu(block) && !isCode(block));
  const isOnly = first && headingLevel(first) === 1 && rest.every((block) => headingLevel(block) !== 1);
  if (!isOnly || !saysMore(first, title)) return undefined;
  return /^(.{1,70}?):?$/.exec(wordsIn(first))?.[1];
}

export const isCode = (block: AnyNode): boolean => isTag(block) && ['script', 'style'].includes(block.name);
const isSubmenu = (block: AnyNode): boolean => isOnlyLinks(block) && htmlOf(block).includes(' data-bare');

const FILLERS = 'welcome to the lab laboratory group about me us our home page website template s';

const saysMore = (heading: AnyNode, title: string): boolean =>
  difference(wordsOf(wordsIn(heading)), wordsOf(`${title} ${FILLERS}`)).some((word) => /[\p{L}\d]/u.test(word));

export function withoutTitle(blocks: AnyNode[], title: string): AnyNode[] {
  const [first, ...rest] = blocks;
  if (first && (isSubmenu(first) || isCode(first))) return [first, ...withoutTitle(rest, title)];
  if (!first || !headingLevel(first)) return blocks;
  const isOfList = sectionsIn(htmlOf(rest)).some((section) => section === sectionNamed(wordsIn(first)));
  // One of several top headings, such as "Spring 2025", may head only its part.
  const headsAll =
    rest.every((block) => headingLevel(block) !== 1) ||
    intersection(wordsOf(wordsIn(first)), wordsOf(title)).length > 0;
  const isTitle =
    headingLevel(first) === 1
      ? isOfList || (headsAll && !saysMore(first, title) && !holdsMedia(first))
      : fold(wordsIn(first)) === fold(title) && linksIn(htmlOf(first)).length === 0;
  return isTitle ? rest : blocks;
}

/** The new home page is headed by the site's title already. */
export function withoutHeading(blocks: AnyNode[], title: string): AnyNode[] {
  // A subtitle may come before it.
  const isTitle = (block: AnyNode, at: number): boolean =>
    headingLevel(block) > 0 && ((at < 3 && headingLevel(block) === 1) || !wordsIn(blocks.slice(0, at)));
  return blocks.filter(
    (block, at) =>
      !isTitle(block, at) || !wordsIn(block) || saysMore(block, title) || /^to /.test(wordsIn(blocks[at + 1] ?? [])),
  );
}
