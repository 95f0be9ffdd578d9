import { isTag } from 'domhandler';
import { removeElement } from 'domutils';
import { difference, partition } from 'es-toolkit/array';
import { parseDocument } from 'htmlparser2';
import { runsOf } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Footer, MenuItem } from '../model.ts';
import { isOnlyLinks, linesOf, textOf } from '../things/by-hand/blocks.ts';
import { blocksOf, elementsIn, htmlOf, linksIn, wordsIn } from './html.ts';

/** What made the old site did not make the new one. */
const CREDIT =
  /(?<!\b(?:logo|\w*graphics?|photos?|images?|icons?|art(?:work)?|illustrations?) (?:(?:is|was) )?(?!powered|hosted))\b(?:(?:this )?(?:web)?site )?(?:is |was )?(?:made|built|powered|hosted|created?|designed|forked|modified|adapted|published)(?: \S+ built)? (?:with|by|on|from|using)\b[^©]*|(?:this work is )?licensed under \{.*|\bwebsite layout.*/is;
/** The new footer names the group too, so such a sentence stays only for the institution that it names. */
const COPYRIGHT =
  /(?:©|\bcopyright\b|\ball rights reserved\b).*?(?:(?<=\p{L}{3}|\W)(?<!\b(?:Dept|Univ|Inst|Prof))\.(?=\s|$)|\||$)/gisu;
const ARTWORK = /^(?:\w+ )?(?:logo|graphics?|photos?|images?|art(?:work)?|illustrations?) \S/i;
const INSTITUTION = /universit|institut|college|school/i;
const OF_THE_OLD_SITE = anyOf(
  /jekyll|al-folio|allanlab\.org|aboutwebsite|academicpages|mademistakes|lab-website-template|wowchemy|hugoblox|unsplash/,
  /\b(?:templates?|theme|last updated?|sitemap|back to top)\b|feed\.xml|atom\.xml/,
);
/** The Allan Lab's own, which labs leave in. */
const SAMPLE =
  /Oort building|Vidi.*Frontiers? \w\w Nanoscience|physics\.leidenuniv|Funding 1\b|You can even add a little note/is;
/** They may follow a credit, which goes. */
const LEGAL = /^(?:contact|impressum|imprint|datenschutz|privacy|legal|accessibility|mentions l)/i;
/** Words that say nothing alone. */
const LABELS = 'the lab laboratory group follow us latest news projects tags links contact';

/** A longer text is more than a formula. */
const isShort = (html: string): boolean => textOf(html).length < 100;

/** The sentences that follow a credit may thank someone for a picture, which the new site still shows. */
const afterCredit = (credit: string): string =>
  credit
    .split(/(?<=(?<!\b(?:\p{Lu}|Dr|Prof))\.)\s+(?=\p{Lu})(?![^<]*<\/a>)/u)
    .filter((sentence) => ARTWORK.test(sentence) && !OF_THE_OLD_SITE.test(sentence))
    .join(' ');

/** What a footer says of the group, such as its address and its funders, and the links that stand alone in it. */
export function footerOf(html: string, title = ''): Footer {
  const document = parseDocument(html);
  elementsIn(document.children, 'script', 'style', 'svg', 'form', 'button').forEach(removeElement);
  // Words for screen readers, such as "(link is external)".
  elementsIn(elementsIn(document.children, 'a'), 'span')
    .filter(
      (span) =>
        /sr-only|visually-hidden|a11y/.test(span.attribs.class ?? '') && wordsIn(span.parent ?? []) !== wordsIn(span),
    )
    .forEach(removeElement);
  const icons = elementsIn(document.children, 'a').filter((anchor) => !wordsIn(anchor));
  icons.forEach(removeElement);
  // Such as the cell of an icon.
  elementsIn(document.children, 'td')
    .filter((cell) => !wordsIn(cell))
    .forEach(removeElement);

  const known = wordsOf(`${title} ${LABELS}`);
  const saysMore = (line: string): boolean =>
    linksIn(line).length > 0 || /:$/.test(textOf(line)) || difference(wordsOf(textOf(line)), known).length > 0;
  const paragraphs = blocksOf(htmlOf(document.children))
    .filter((block) => isTag(block) && !SAMPLE.test(htmlOf(block)))
    .map((block) =>
      linesOf(block)
        .map((line) =>
          line
            .replace(CREDIT, (credit) =>
              OF_THE_OLD_SITE.test(credit) || isShort(credit) ? afterCredit(credit) : credit,
            )
            .replace(COPYRIGHT, (notice) => (INSTITUTION.test(notice) || !isShort(notice) ? notice : '')),
        )
        .filter((line) => !OF_THE_OLD_SITE.test(line) && !/^follow(?: us)?:$/i.test(textOf(line)) && saysMore(line)),
    )
    .filter((lines) => !lines.every((line) => textOf(line).endsWith(':')));
  const [menus, notes] = partition(paragraphs, (lines) => blocksOf(lines.join(' ')).every(isOnlyLinks));
  const named = icons.map((icon): MenuItem => ({ label: '', link: icon.attribs.href ?? '' }));
  // Single lines belong together, as the parts of an address do.
  const joined = runsOf(notes, (lines, at) => lines.length > 1 || notes[at - 1]?.length !== 1).map((run) => run.flat());
  const kept = linksIn(paragraphs.flat().join('')).map(({ link }) => link);
  const legal = linksIn(htmlOf(document.children)).filter(
    ({ label, link }) => LEGAL.test(label) && !kept.includes(link),
  );
  return {
    notes: joined,
    links: [...linksIn(menus.flat().join('')), ...legal, ...named.filter(({ link }) => !OF_THE_OLD_SITE.test(link))],
  };
}
