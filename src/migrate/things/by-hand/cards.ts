import type { AnyNode } from 'domhandler';
import { headingLevel, htmlOf, linksIn, wordsIn } from '../../reading/html.ts';
import { isByline } from '../reference.ts';
import { type Finding, type Found, imageIn } from './blocks.ts';

const isYear = (block: AnyNode): boolean => headingLevel(block) > 0 && /^\d{4}$/.test(wordsIn(block));
const isOnlyLinks = (block: AnyNode): boolean => {
  const labels = linksIn(htmlOf(block)).map(({ label }) => label);
  return labels.length > 0 && !/\p{L}/u.test(labels.reduce((rest, label) => rest.replace(label, ''), wordsIn(block)));
};

/** Papers laid out as cards: perhaps a picture, then a title, a line of names, a venue, and perhaps a line of links. */
export function paperCards(blocks: AnyNode[]): Finding {
  const found: Found[] = [];
  const taken = new Set<AnyNode | undefined>();
  for (const [at, names] of blocks.entries()) {
    const [picture, title, , venue, links] = [-2, -1, 0, 1, 2].map((step) => blocks[at + step]);
    if (!title || !venue || taken.has(title) || headingLevel(venue) || !isByline(wordsIn(names))) continue;
    if (!/^(?:\S+ ){2,40}\S+$/.test(wordsIn(title)) || isByline(wordsIn(title))) continue;
    const extras = [picture && !wordsIn(picture) ? picture : [], links && isOnlyLinks(links) ? links : []].flat();
    const all = linksIn(htmlOf([title, venue, ...extras]));
    const data = {
      ...Object.fromEntries(all.map(({ label, link }) => [label.toLowerCase().replace(/\W/g, ''), link])),
      title: wordsIn(title),
      authors: wordsIn(names),
      venue: isOnlyLinks(venue) ? undefined : wordsIn(venue),
      image: imageIn(extras),
      url: all[0]?.link,
    };
    found.push({ data, headings: [wordsIn(blocks.slice(0, at).findLast(isYear) ?? [])] });
    for (const each of [title, names, venue, ...extras]) taken.add(each);
  }
  return { found, rest: blocks.filter((block) => !taken.has(block)) };
}
