import type { AnyNode } from 'domhandler';
import { findAll } from 'domutils';
import { difference, intersection } from 'es-toolkit/array';
import { anyOf } from '../../../support/patterns.ts';
import type { Data } from '../../reading/entries.ts';
import { isUnseen } from '../../reading/hidden.ts';
import { blocksOf, elementsIn, htmlOf, linksIn, nodesOf, withoutUnseen, wordsIn } from '../../reading/html.ts';
import {
  HONORIFIC,
  inLatinPunctuation,
  isPersonalName,
  nameOpening,
  namesAnother,
  startsWithName,
} from '../../reading/personal-names.ts';
import { headsPeople, NOW_LABEL } from '../../reading/vocabulary.ts';
import { readNameLine } from '../name-line.ts';
import { PROFILE_LINK } from '../profiles.ts';
import { RANKED } from '../roles.ts';
import { type Found, imageIn, linesOf, splitAtList, textOf } from './blocks.ts';
import { cellsOf, columnsOf } from './columns.ts';

// The people in one list, table or paragraph.

/** With the blocks that they were in, and any items of those that stay in the page. */
export type Reading = [Found[], used: AnyNode[], left?: AnyNode[]];

/** A line that needs no markup to be known, as "Nell Oduya, Master's student, 2025". */
const NAME_AND_RANK = anyOf(
  /^[^,]+, [^,]{0,25}\b(?:student|postdoc|intern|assistant|fellow|scholar)(?:$|,| \()/,
  /^[^,(]+ \([^()]{0,25}\b(?:student|postdoc|intern|assistant|fellow|scholar|ph\.?d|m\.?(?:sc?|phil))\b[^()]*\d{4}/,
  /^[^,]+, (?:ph\.?d\.?|master|m\.?sc?\.?|undergraduate), \d{4}/,
  /^[^,(]+ ['‘’]\d\d\w? \(/,
);
/** A line with a label, a degree with its year, a sentence, or an e-mail address. */
const NO_ROLE = /^[^,]{0,25}:|^[BMP]\S* \(.*\d{4}$|^\S+ (?:is|was) |^.{120,}\.$|^\S+(?: ?[([]at[)\]] ?|@)\S+$/;
const FACT_OF_PERSON = /^(?:thesis|role|e-?mail):/i;
const DEGREE = /^(?:[BM]\.?(?:Sc?|A|Eng)|Ph\.?D)\b/;

/** As in "2021.09 – 2024.07: Nell Oduya". */
const OPENING_YEARS =
  /^(\d{4})(?:\. ?\d\d?)? ?(?:--?|[–—~]) ?(\d{4})(?:\. ?\d\d?)?:? (?=\p{Lu})(?!.*\), \p{Lu}\p{Ll}+ \p{Lu})/u;

const CHINESE_OPENING = /^(?!姓名|名前|氏名)\p{sc=Han}{2,4}[,，]/u;

const isStrong = (line: string): boolean => /<(?:strong|b)\b/.test(line);
export const isListOfNames = (block: AnyNode): boolean =>
  linesOf(block).map(nameLineOf).filter(startsWithName).length > 1;

/** A table may have the years before the names. */
export function withNamesFirst(block: AnyNode): AnyNode {
  const rows = elementsIn([block], 'tr').map(cellsOf);
  const at = rows[0]?.findIndex((cell) => /^(?:names?|姓名|名前|氏名)$/i.test(wordsIn(cell))) ?? 0;
  if (at < 1) return block;
  const isOfPeople =
    rows.every(({ length }) => length === rows[0]?.length) &&
    !/project|topic|title|speaker|supervisor/i.test(wordsIn(rows[0] ?? [])) &&
    rows.filter((cells) => startsWithName(wordsIn(cells[at] ?? []))).length >= rows.length / 2;
  if (!isOfPeople || imageIn([block])) return block;
  const markup = rows.map((cells) => `<tr>${htmlOf([...cells.splice(at, 1), ...cells])}</tr>`);
  return nodesOf(`<table>${markup.join('')}</table>`)[0] ?? block;
}

/** The words of a line. Markup alone may part a name from a role, as in "<b>Nell Oduya</b> Lab Manager". */
function nameLineOf(line: string): string {
  const own = splitAtList(line)[0].replace(PROFILE_LINK, '');
  // Boxes that a style sheet set apart.
  const text = textOf(own.replace(/(?<=\S)(?:<\/span><span[^>]*>)+(?=[^\s<])/g, ', ')).replace(OPENING_YEARS, '');
  const name =
    own
      .split(/<[^>]*>/)
      .map(textOf)
      .find(Boolean) ?? '';
  const rest = text.slice(name.length).replace(/^\./, '');
  return isPersonalName(name) && /^ \p{Lu}(?:.{0,80}$|[\w ]{2,20}: |\S+ student\b)/u.test(rest)
    ? `${name.replace(/(?<=\p{Ll}{2})\.$/u, '')},${rest.replace(/ \w+:$/, '')}`
    : text;
}

/** As in a list under their name, with "Current position: …". */
const nowBelow = (line: string): string | undefined =>
  blocksOf(splitAtList(line)[1])
    .flatMap(linesOf)
    .map(textOf)
    .find((text) => NOW_LABEL.test(text))
    ?.replace(NOW_LABEL, '')
    .replace(/(?<=\p{Ll}{3})\.$/u, '');

const isAnother = (label: string, line: string): boolean =>
  textOf(line).includes(label) && namesAnother(label, readNameLine(nameLineOf(line)).name);

/** A paragraph beside a portrait, which opens with a name that is marked out. */
function isBiography(block: AnyNode, portrait: AnyNode[]): boolean {
  const name = nameOpening(wordsIn(block));
  return (
    portrait.length > 0 &&
    !!name &&
    elementsIn([block], 'a', 'strong', 'b').slice(0, 1).map(wordsIn).join().endsWith(name)
  );
}

/** As in "Nell Oduya, Ivo Varga. <b>Why wet rope slips</b>", which tells of a thesis. */
function authorsOn(line: string): Found[] {
  const [, signed = '', subject = ''] =
    /^([^]*?(?:\p{Ll}{2}|<\/a>))\.\s*(<(?:b|strong)>[^<]{20}[^]*)/u.exec(line) ?? [];
  const names = textOf(signed).split(/, | and /);
  const linkOf = (name: string): string | undefined => linksIn(signed).find(({ label }) => label === name)?.link;
  return names.every(isPersonalName) && !RANKED.test(textOf(subject))
    ? names.map((name) => ({ data: { name, link: linkOf(name) }, html: `<p>${subject}</p>` }))
    : [];
}

/** No list of family names is whole, so among many Chinese names, what has their shape and place is one too. */
function namedAmong(lines: string[]): string[] {
  const sure = lines.filter((line) => startsWithName(nameLineOf(line)));
  const shaped = lines.filter(
    (line) => CHINESE_OPENING.test(nameLineOf(line)) && !headsPeople(nameLineOf(line).slice(0, 4)),
  );
  return intersection(sure, shaped).length > Math.max(2, lines.length * 0.7)
    ? intersection(lines, [...sure, ...shaped])
    : sure;
}

/** A run of names, a name on most lines, or a paragraph that opens with one that is marked out. */
export function peopleIn(block: AnyNode, portrait: AnyNode[]): Reading {
  // A line such as "Summer 2020:" only labels those below it.
  const lines = linesOf(block).filter((line) => !textOf(line).endsWith(':') || startsWithName(nameLineOf(line)));
  const [first = '', ...below] = lines;
  const run =
    below.length === 0
      ? inLatinPunctuation(textOf(first))
          .replace(/[.。]$/, '')
          .split(/,? and | ?[,;] +(?![^(]*\))|、/)
      : [];
  if (run.length > 2 && run.filter(startsWithName).length >= 0.9 * run.length)
    return [run.map((name) => ({ data: { name } })), [block]];
  const authors = lines.map(authorsOn);
  if (first && authors.every((each) => each.length > 0)) return [authors.flat(), [block]];
  const named = namedAmong(lines);
  const dataOf = (line: string): Data => ({
    name: nameLineOf(line),
    years: OPENING_YEARS.exec(textOf(line))?.slice(1).join('–'),
    line: withoutUnseen(line),
    link: linksIn(line).find(({ label }) => startsWithName(label) && !isAnother(label, line))?.link,
    links: linksIn(line.match(PROFILE_LINK)?.join('') ?? '').map(({ link }) => ({ link })),
    photo: imageIn(nodesOf(line)),
    now: nowBelow(line),
  });
  const rows = elementsIn([block], 'tr');
  const columns = named[0] === first ? undefined : columnsOf(rows);
  const personOn = (line: string): Found[] => {
    const row = columns?.get(line);
    return row?.isUnseen ? [] : [{ data: { ...dataOf(line), ...row?.data }, html: row?.html || splitAtList(line)[1] }];
  };
  // Under a name in bold, a line such as "Silent Drones" is that person's subject.
  const isCard = !elementsIn([block], 'li', 'tr').length && named.filter(isStrong).join() === first;
  const isTableOfOne = rows.length === 2 && named.length === 1 && /^(?:name|名前|氏名)(?:,|$)/i.test(textOf(first));
  if (!isCard && (isTableOfOne || named.length > Math.max(1, lines.length / 2)))
    return [
      named.flatMap(personOn),
      [block],
      // A table's first row heads it.
      findAll(isUnseen, [block]).length > 0
        ? []
        : difference(lines, rows.length > 0 ? [first, ...named] : named).flatMap(blocksOf),
    ];
  if (!named[0] && isBiography(block, portrait))
    return [
      [
        {
          data: { name: nameOpening(wordsIn(block)), link: linksIn(first)[0]?.link, photo: imageIn(portrait) },
          html: htmlOf(block),
        },
      ],
      [...portrait, block],
    ];
  const isMarked =
    /<(?:strong|b|a|img|li)\b/.test(htmlOf(block)) ||
    HONORIFIC.test(textOf(first)) ||
    NAME_AND_RANK.test(textOf(first)) ||
    below.some((line) => FACT_OF_PERSON.test(textOf(line)));
  if (named[0] !== first || !(isMarked || DEGREE.test(textOf(below[0] ?? '')))) return [[], []];
  below.unshift(...blocksOf(splitAtList(first)[1]).flatMap(linesOf));
  const hasRank = headsPeople(readNameLine(nameLineOf(first)).remark ?? '') && !headsPeople(textOf(below[0] ?? ''));
  const [role] = hasRank || NO_ROLE.test(textOf(below[0] ?? '')) ? [] : below.splice(0, 1);
  return [
    [
      {
        html: below.filter((line) => textOf(line.replace(/<a\b.*?<\/a>/gs, '')).length > 3).join('<br>'),
        data: {
          ...dataOf(first),
          role,
          links: linksIn(htmlOf(block)).flatMap(({ label, link }) => (isAnother(label, first) ? [] : { link })),
          photo: imageIn([block, ...portrait]),
        },
      },
    ],
    [...portrait, block],
  ];
}
