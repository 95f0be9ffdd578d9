import { assertWithin, LIMITS } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { splitOutsideGroups } from '../../text/tex/groups.ts';
import { plainFromTex } from '../../text/tex/read.ts';
import { INITIALS, OTHERS, parseName, SUFFIX } from '../fields/names.ts';
import type { Note } from '../format.ts';
import type { Name, NameList } from '../record.ts';

const AND = /(?<=^|\s)and(?=\s|$)/gi;
/** What people type for "and": a semicolon, an ampersand, or the word with a space lost. */
const MISTYPED_AND = /(?<!\\);|(?<=\s)\\&(?=\s)|(?<=\s)and(?=\p{Lu})|(?<=\.)and(?=[\p{L}\s{\\])|(?<=,)and(?=\s)/gu;
const GLUED_AND = /(?<=[\p{L}}])and(?=\p{Lu}|(?:de|van|von|del) )/gu;
const ET_AL = /[\s,~]+(?:\{|\\\w+\{|\{\\\w+ )?et\.?[\s~]+al\b\.?\}?\.?$/i;

/** Reads a list of names. `isClean` says whether BibTeX itself would read it the same way. */
export function parseNameList(tex: string, note: Note): NameList & { isClean: boolean } {
  const typed = splitOutsideGroups(tex.replace(/\s+/g, ' '), AND).map((piece) => piece.trim());
  assertWithin(typed.length, LIMITS.authors + 1, 'authors');
  const pieces = typed.flatMap((piece) => separate(piece.replace(ET_AL, '; others')));
  const mistyped =
    typed.find((piece, at) => piece !== pieces[at] && piece !== '') ?? typed.find((piece) => piece === '');
  const isMended = pieces.length !== typed.length || mistyped !== undefined;
  if (isMended) note('mended', `Names are not separated by one "and" in ${quote(mistyped || tex)}.`);

  const read = pieces.map((piece) => ({ piece, name: OTHERS.test(plainFromTex(piece)) ? undefined : readName(piece) }));
  const names = read.flatMap(({ name }) => name ?? []);
  const commasOf = (piece: string): number => splitOutsideGroups(piece, /,/g).length - 1;
  for (const { piece, name } of read) {
    if (commasOf(piece) > 2 || (commasOf(piece) === 2 && !SUFFIX.test(name?.suffix ?? 'Jr'))) {
      note('ambiguous-name', `${quote(piece)} is read as one name. If it is several, put "and" between them.`);
    }
  }
  const isClean =
    !isMended &&
    !names.some(({ marks, namesake }) => marks ?? namesake) &&
    !pieces.some((piece) => commasOf(piece) > 2 || /[$^]|\\textsuperscript/.test(piece));
  return { names, truncated: read.some(({ piece, name }) => !name && OTHERS.test(plainFromTex(piece))), isClean };
}

const commaParts = (piece: string): string[] =>
  splitOutsideGroups(piece, /,/g)
    .map((part) => part.trim())
    .filter(Boolean);

/** Splits what stands between two proper "and"s wherever it has only one reading. */
function separate(piece: string): string[] {
  return splitOutsideGroups(piece, MISTYPED_AND)
    .flatMap((part) => (commaParts(part).length > 2 ? splitOutsideGroups(part, GLUED_AND) : [part]))
    .flatMap(separateAtCommas);
}

function separateAtCommas(piece: string): string[] {
  const parts = commaParts(piece);
  const whole = piece.replace(/^[\s,]+/, '').replace(/(?<![\s,])[\s,]+$/, '');
  if (parts.length < 2) return parts;
  const texts = parts.map(plainFromTex);
  if (texts.some((text) => SUFFIX.test(text))) return [whole];
  const isInitials = (text = ''): boolean => INITIALS.test(text) || /^\p{Lu}{1,3}$/u.test(text);
  const isFullName = (text: string): boolean => text.includes(' ') && !isInitials(text);
  // "De Santo, Irene Maria" is one name. An initial on the left shows that the comma does not follow a family name.
  const leftHasInitial = texts[0]?.split(' ').some((word) => INITIALS.test(word));
  if (texts.every(isFullName) && (parts.length > 2 || leftHasInitial)) return parts;
  if (
    parts.length > 2 &&
    parts.length % 2 === 0 &&
    texts.every((text, at) => (at % 2 === 1 ? isInitials(text) || !text.includes(' ') : !isInitials(text)))
  ) {
    return parts.flatMap((part, at) => (at % 2 === 0 ? [`${part}, ${parts[at + 1]}`] : []));
  }
  return [whole];
}

/** Stand-ins for the spaces and commas inside braces, which do not separate the parts of a name. */
const [HELD_SPACE, HELD_COMMA] = ['\uE000', '\uE001'];

function readName(tex: string): Name | undefined {
  let depth = 0;
  const held = tex.replace(/\\[a-zA-Z]+(?: |\{(?=[^{}]*\}))?|\\.|[{} ,]/g, (token) => {
    // The braces of \textbf{Nell Oduya} hold an argument, not a name.
    if (token === '{') depth++;
    else if (token === '}') depth = Math.max(0, depth - 1);
    else if (/^\\\w+\{$/.test(token) && depth > 0) depth++;
    else if (depth > 0 && !/^\{\\(?:bf|it|em|sc)\b/.test(tex))
      return token === ' ' ? HELD_SPACE : token === ',' ? HELD_COMMA : token;
    return token;
  });
  const text = plainFromTex(held);
  const release = (part: string): string =>
    part.replaceAll(HELD_SPACE, ' ').replaceAll(HELD_COMMA, ',').replace(/ +/g, ' ').trim();
  const name = parseName(text);
  if (!name || (!held.includes(HELD_SPACE) && !held.includes(HELD_COMMA))) return name;
  if (!/[ ,]/.test(text))
    return { literal: release(name.literal ?? name.family ?? ''), ...(name.marks && { marks: name.marks }) };
  return Object.fromEntries(Object.entries(name).map(([part, value]: [string, string]) => [part, release(value)]));
}
