import { type AnyNode, isTag } from 'domhandler';
import { dropWhile } from 'es-toolkit/array';
import { elementsIn, headingLevel, htmlOf, linksIn, nodesOf, withoutUnseen, wordsIn } from '../../reading/html.ts';
import { isPersonalName } from '../../reading/personal-names.ts';
import { isByline } from '../bylines.ts';
import { PLAIN_LABEL, unnamedLinksOf } from '../paper-links.ts';
import { OF_VENUE } from '../reference-words.ts';
import { splitReference } from '../typed-reference.ts';
import { type Finding, type Found, imageIn, isOnlyLinks, isYear, linesOf, textOf } from './blocks.ts';

const NUMBER = /^\[?\d{1,3}[\].)]\s+/;
/** As in "[PDF] [Code]", after a title. */
const LINK_LABELS = /(?: ?\[ ?[^\]]{0,20}\])+$/;
/** Names, and then at once a venue in italics with little more than its numbers. */
const BEFORE_VENUE = /^((?:(?!<(?:em|i|br)\b).)+?)\s*[—–.]\s+(<(?:em|i)\b[^>]*>[^<]+<\/\w+>[^<]{0,40}\d{4}\P{L}*)$/su;
const isNames = (block: AnyNode): boolean =>
  (isTag(block) && 'data-names' in block.attribs) ||
  isByline(wordsIn(block)) ||
  (/ class="authors?"/.test(htmlOf(block)) && isPersonalName(wordsIn(block)));

function isTitle(block: AnyNode | undefined): boolean {
  if (!block) return false;
  const bold = wordsIn(elementsIn([block], 'strong', 'b')).replace(LINK_LABELS, '');
  return headingLevel(block) > 0 || bold === wordsIn(block).replace(NUMBER, '').replace(LINK_LABELS, '');
}

/** Short labels in boxes of their own may come before a title's words. */
function withoutBadges(title: AnyNode): string {
  const isBadge = (node: AnyNode): boolean =>
    !wordsIn(node) ||
    (isTag(node) &&
      node.name === 'span' &&
      /badge|label|tag|background/.test(`${node.attribs.class} ${node.attribs.style}`));
  return wordsIn(dropWhile(isTag(title) ? title.children : [], isBadge)) || wordsIn(title);
}

/** The links of a paper may follow its venue, in brackets or after slashes. */
const withoutLinks = (venue: AnyNode): string =>
  textOf(withoutUnseen(htmlOf(venue)).replace(/\s[/|·]\s+(?:<span\b[^>]*>)?<a\b[^>]*>[^<\d]{1,20}<\/a>/g, '')).replace(
    /\[[^\]]*\]/g,
    '',
  );

/** Under a title, the names and the venue may be in one paragraph. */
function namesApart(block: AnyNode): AnyNode[] {
  const html = isTag(block) && block.name === 'p' ? htmlOf(block.children) : '';
  const [, signed = '', imprint] = BEFORE_VENUE.exec(html) ?? [];
  if (imprint && (isByline(textOf(signed)) || isPersonalName(textOf(signed))))
    return nodesOf(`<p data-names>${signed}</p><p>${imprint}</p>`);
  const [names = '', ...rest] = html.split(/<br ?\/?>\s*|\n/);
  return rest.length > 0 && isByline(textOf(names)) ? nodesOf(`<p>${names}</p><p>${rest.join(' ')}</p>`) : [block];
}

/** Papers laid out as cards: perhaps a picture, then a title, a line of names, a venue, and perhaps a line of links. */
export function paperCards(page: AnyNode[]): Finding {
  const blocks = page.flatMap((block, at) => (isTitle(page[at - 1]) ? namesApart(block) : block));
  const found: Found[] = [];
  const taken = new Set<AnyNode | undefined>();
  for (const [at, names] of blocks.entries()) {
    const [picture, title, , venue, links] = [-2, -1, 0, 1, 2].map((step) => blocks[at + step]);
    if (!title || !venue || taken.has(title) || headingLevel(venue) || !isNames(names)) continue;
    // A whole reference is no title of the next.
    if (linesOf(title).length > 2 && splitReference(htmlOf(title), { isDated: true })) continue;
    if (!/^(?:\S+ ){2,40}\S+$/.test(wordsIn(title)) || isByline(wordsIn(title))) continue;
    const extras = [
      picture && !wordsIn(picture) ? picture : [],
      links && isOnlyLinks(links) && !headingLevel(links) ? links : [],
    ].flat();
    const all = linksIn(withoutUnseen(htmlOf([title, venue, ...extras])));
    const data = {
      ...Object.fromEntries(all.map(({ label, link }) => [label.toLowerCase().replace(/\W/g, ''), link])),
      title: withoutBadges(title)
        .replace(NUMBER, '')
        .replace(LINK_LABELS, (labels) => (all.some(({ label }) => label && labels.includes(label)) ? '' : labels)),
      authors: wordsIn(names),
      venue: isOnlyLinks(venue) ? undefined : withoutLinks(venue),
      image: imageIn(extras),
      url: all[0]?.link,
    };
    const named = all.filter(
      ({ label }) =>
        label.length < 30 && !PLAIN_LABEL.test(label) && !OF_VENUE.test(label) && !data.title.includes(label),
    );
    const html = unnamedLinksOf({
      links: named.map(({ label, link }) => ({ label: label.replace(/^\[|\]$/g, ''), link })),
    });
    found.push({ data, html, headings: [wordsIn(blocks.slice(0, at).findLast(isYear) ?? [])] });
    for (const each of [title, names, venue, ...extras]) taken.add(each);
  }
  return { found, rest: blocks.filter((block) => !taken.has(block)) };
}
