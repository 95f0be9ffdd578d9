import { memoize } from 'es-toolkit/function';
import { assertWithin, LIMITS } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { fold } from '../../text/fold.ts';
import { singleSpaced } from '../../text/rich-text.ts';
import { groupAt, splitOutsideGroups } from '../../text/tex/groups.ts';
import { displayName, invertedName } from '../fields/name-forms.ts';
import { ET_AL, separate, styleOf } from '../fields/names/lists.ts';
import { isOrganisation } from '../fields/names/organisations.ts';
import { commaParts } from '../fields/names/parse.ts';
import { isUnnamed, listOfNames } from '../fields/names/unnamed.ts';
import { hasInitials, type ListStyle, SUFFIX } from '../fields/names/words.ts';
import type { Note } from '../format.ts';
import type { Name, NameList } from '../record.ts';
import { EXTENDED_NAME, readExtendedName } from './extended-name.ts';
import { decodeNames, readBracedName } from './name-braces.ts';

const AND = /(?<=^|\s)and(?=\s|$)/gi;
/** What people type for "and": an ampersand, or the word with a space lost. */
const MISTYPED_AND = /(?<=\s)\\?&(?=\s)|(?<=\s)and(?=\p{Lu})|(?<=\.)and(?=[\p{L}\s{\\])|(?<=,)and(?=\s)/gu;
const GLUED_AND = /(?<=[\p{L}}])and(?=\p{Lu}|(?:de|van|von|del) )/gu;
/** Most names: capitalised words, with a comma only after the first. */
const PLAIN_NAME = /^[A-Z](?:[a-z]+,|[a-z]*\.?)(?: [A-Z](?:[a-z]*|\.))+$/;

/** Reads a list of names. `isClean` says whether BibTeX itself would read it the same way. */
export function parseNameList(tex: string, note: Note): NameList & { isClean: boolean } {
  const { notes, ...list } = readList(tex);
  for (const said of notes) note(...said);
  // Later steps tell one paper's names from another's by identity.
  return { ...list, names: list.names.map((name) => ({ ...name })) };
}

/** A team signs many papers, a volume's editors stand on each chapter, and an entry may be read several times. */
const readList = memoize((tex: string): NameList & { isClean: boolean; notes: Parameters<Note>[] } => {
  const notes: Parameters<Note>[] = [];
  const field = singleSpaced(tex).trim();
  const isOverbraced = isListInBraces(field);
  if (isOverbraced) notes.push(['mended', `The braces around ${quote(field)} would make it one name.`]);
  const typed = splitOutsideGroups(isOverbraced ? field.slice(1, -1) : field, AND).map((piece) => piece.trim());
  assertWithin(typed.length, LIMITS.authors + 1, 'authors');
  const pieces = typed.map(separatePiece);
  const texts = pieces.flatMap((piece) => piece.texts);
  const style = styleOf(texts);
  const read = texts.map(readerFor(style));

  for (const { slip } of pieces) if (slip) notes.push(['mended', slip]);
  for (const { doubt } of read) if (doubt) notes.push(['ambiguous-name', doubt]);
  return {
    ...listOfNames(read),
    isClean:
      !isOverbraced &&
      !/[$^]|\\textsuperscript/.test(field.replaceAll('\\^', '')) &&
      pieces.every(({ slip }) => !slip) &&
      read.every(({ isClean }) => isClean),
    notes,
  };
});

/** "{N. Oduya and I. Varga}", as people type it who have learnt to brace titles twice. Not "{Barnes and Noble}". */
function isListInBraces(field: string): boolean {
  if (!field.startsWith('{') || groupAt(field, 0).end < field.length) return false;
  const names = splitOutsideGroups(field.slice(1, -1), AND).map((name) => name.trim());
  if (names.length < 2 || isOrganisation(field) || !names.every((name) => /\s|^others$/.test(name))) return false;
  return names.length > 2 || names.some(hasInitials) || names.every((name) => name.includes(','));
}

/** The names that stand between two proper "and"s, and what was mended to find them. */
const separatePiece = memoize((typed: string): { texts: string[]; slip?: string } => {
  if (PLAIN_NAME.test(typed) || EXTENDED_NAME.test(typed)) return { texts: [typed] };
  const decoded = splitOutsideGroups(typed, MISTYPED_AND)
    .flatMap((part) => (splitOutsideGroups(part, /,/g).length > 2 ? splitOutsideGroups(part, GLUED_AND) : [part]))
    .map(decodeNames);
  const texts = decoded.flatMap(separate);
  return { texts, slip: describeSlip(typed, decoded.join(' and '), texts) };
});

function describeSlip(typed: string, decoded: string, texts: string[]): string | undefined {
  if (texts.length === 0) return 'A list of names has an "and" too many.';
  if (texts.length === 1) return texts[0] === decoded ? undefined : `Stray punctuation is left out of ${quote(typed)}.`;
  if (texts.length === 2 && ET_AL.test(decoded)) return `"et al." in ${quote(typed)} is read as "and others".`;
  return `Names are not separated by one "and" in ${quote(typed)}.`;
}

interface ReadName {
  name?: Name;
  isUnnamed?: boolean;
  doubt?: string;
  isClean: boolean;
}

/** A group's papers repeat the same few names. */
const readerFor = memoize((style: ListStyle) =>
  memoize((text: string): ReadName => {
    if (EXTENDED_NAME.test(text)) return { name: readExtendedName(text), isClean: false };
    const name = readBracedName(text, style);
    if (!name) return { isUnnamed: isUnnamed(text), isClean: true };
    const commas = commaParts(text).length - 1;
    const isDoubtful = (commas > 2 && name.literal !== undefined) || !SUFFIX.test(name.suffix ?? 'Jr');
    const doubt = `${quote(text)} is read as one name. If it is several, put "and" between them.`;
    return { name, doubt: isDoubtful ? doubt : undefined, isClean: commas <= 2 && isAsTyped(name, text, commas) };
  }),
);

/** BibTeX keeps every word of a name, and takes the last for the family name unless there is a comma. */
function isAsTyped(name: Name, text: string, commas: number): boolean {
  if (text === displayName(name) || text === invertedName(name)) return true;
  const [typed, read] = [fold(text), fold(displayName(name))];
  return !name.marks && !text.includes('，') && (commas > 0 ? typed.length === read.length : typed === read);
}
