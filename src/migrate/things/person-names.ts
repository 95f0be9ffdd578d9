import { isSubset } from 'es-toolkit/array';
import { has, textAt, textsAt } from '../../formats/syntax/data.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Leave } from '../omissions.ts';
import { isDemoTitle } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import { SOME_PART } from '../reading/fields.ts';
import { blocksOf } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { isPersonalName, nameOpening, startsWithName, withoutOpeningEmoji } from '../reading/personal-names.ts';
import { headsPeople } from '../reading/vocabulary.ts';
import { linesOf, textOf } from './by-hand/blocks.ts';
import { htmlAt, type Shown } from './item.ts';

/** HugoBlox's sample has it beside another title. A real person may have it too. */
const SAMPLE_NAME = 'Alice Wu';

const partsOfName = (data: Data): (string | undefined)[] => [
  plainAt(data, 'first_name', 'firstname', 'first', 'name.given'),
  plainAt(data, 'last_name', 'lastname', 'last', 'name.family'),
];

/** Someone who goes by "Nell Oduya" may be "Eleanor Oduya" in the fields that find their papers. */
export function formalName(data: Data, name: string): string | undefined {
  const [given, family] = partsOfName(data);
  const formal = `${given} ${family}`;
  const isAkin = given?.[0] === name[0] && name.endsWith(` ${family}`) && !isSubset(wordsOf(name), wordsOf(formal));
  return isAkin && isPersonalName(formal) ? formal : undefined;
}

/** The title was the name on show, and the parts only found their papers. */
const withOwnScript = (latin: string | undefined, title = ''): string | undefined =>
  /^[\p{sc=Han}\p{sc=Hang}]+$/u.test(title) && isPersonalName(title) ? `${latin} (${title})` : latin;

export function printedName(data: Data): string | undefined {
  const parts = partsOfName(data);
  const inParts = parts.every(Boolean) ? parts.join(' ') : undefined;
  // An alumnus may be listed by the title of their thesis.
  const title = [plainAt(data, 'title')].find((text = '') => !has(data, 'author') || startsWithName(text));
  const isFirstName = title === parts[0] && !title?.includes(' ');
  const isTitleName =
    !inParts ||
    ((isDemoTitle(inParts) || inParts === SAMPLE_NAME) && !!title) ||
    (!isFirstName && parts.some((part) => title?.toLowerCase().includes(part?.toLowerCase() ?? ''))) ||
    (isPersonalName(title ?? '') && !/\p{sc=Latn}/u.test(inParts));
  // A name may be a list of its parts.
  if (Array.isArray(data.name)) return textsAt(data, 'name').join(' ');
  // Beside a title that is a name, one word such as "Oduya-Nell" is only there to sort by.
  const full = [plainAt(data, 'fullname', 'full_name', 'display_name', 'member_name')].find(
    (text = '') => text.includes(' ') || !isPersonalName(title ?? '') || !isSubset(wordsOf(text), wordsOf(title ?? '')),
  );
  const inProfile = [plainAt(data, 'profile.name')].find(
    (text = '') => isPersonalName(text) && isPersonalName(title ?? ''),
  );
  const isKey = /^[a-z]+(?:[-_][a-z]+)+$/.test(plainAt(data, 'name') ?? '') && isPersonalName(title ?? '');
  const named = isKey ? title : (plainAt(data, 'name.display', 'name') ?? full ?? inProfile);
  const name = named ?? (isTitleName ? title : withOwnScript(inParts, title)) ?? nameInText(data);
  const inEnglish = plainAt(data, 'name_en');
  if (!inEnglish || /\p{sc=Latn}/u.test(name ?? '')) return name;
  return name ? `${inEnglish} (${name})` : inEnglish;
}

/** A list may show only "N. Oduya" or "Nell", to spare those who have left. */
export function withNameAsPrinted(shown: Shown, leave: Leave): Shown {
  const { data, entry, printed = new Map() } = shown;
  const name = textAt(data, 'name') ?? '';
  if (printed.has(name) || printed.has(SOME_PART) || entry.addresses.length > 0 || !isPersonalName(name)) return shown;
  const parts = name
    .split(' ')
    .flatMap((word) => (printed.has(word) ? word : printed.has(word[0]) ? `${word[0]}.` : []));
  if (!parts.some((part) => name.includes(part)) || parts.join(' ') === name) return shown;
  leave(entry, 'short-name', name);
  return { ...shown, data: { ...data, name: parts.join(' ') } };
}

/** The first lines of a field that may open with a name and a role. */
export const openingOf = (data: Data, field: string): string[] =>
  blocksOf(htmlAt(data, field)).flatMap(linesOf).map(textOf);
export const isLabel = (line: string): boolean => line.length < 100 && !/\b(?:is|was|am|has)\b|，.{15,}。/.test(line);

/** One word is a name only above a rank. */
const isMononym = (line: string, next: string): boolean =>
  /^\p{Lu}\p{Ll}+$/u.test(line) &&
  isPersonalName(`${line} ${line}`) &&
  isLabel(next) &&
  headsPeople(next) &&
  !headsPeople(line);

/** al-folio's own profiles have no field for a name. */
function nameInText(data: Data): string | undefined {
  return ['content', 'more_info']
    .map((field) => openingOf(data, field).map(withoutOpeningEmoji))
    .map(([line = '', next = '']) =>
      (isLabel(line) && startsWithName(line)) || isMononym(line, next) ? line : nameOpening(line),
    )
    .concat(nameInBold(data))
    .find(Boolean);
}

function nameInBold(data: Data): string | undefined {
  const [, bold = ''] = /^\*\*([^*\n]+)\*\*\s*\n/.exec(textAt(data, 'content', 'bio') ?? '') ?? [];
  return isPersonalName(bold) ? bold : undefined;
}
