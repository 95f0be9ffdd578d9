import { elementsIn, nodesOf, wordsIn } from '../reading/html.ts';
import { isPersonalName } from '../reading/personal-names.ts';
import { BRACKETED_YEAR, isByline, LEGEND } from './bylines.ts';
import { without } from './reference-words.ts';

/** A typed reference, with its usual marks in place of the odd ones. */
export interface Markup {
  html: string;
  /** On one line. */
  text: string;
  lines: string[];
  /** The words of each link, and of each part in bold or in italics. */
  marked: string[];
  italics: string[];
}

/** Before the year, a raised number tells of an author's standing. */
const FOOTNOTE = new RegExp(String.raw`\s*<sup>[\s\d,*†#]*</sup>(?=.*${BRACKETED_YEAR}\W+\p{L})`, 'gsu');

/** After a name, and so before the quoted title, where it would be a charge. */
const RAISED_PLUS = /⁺(?<=\p{L} \p{Lu}\p{Ll}+⁺)(?=[^"“]*, ["“])/gu;

const ICON_OF_LINK = /(?<=<a\b[^<>]*>)\p{Emoji_Presentation}(?=<\/a>)/gu;

const LINE_END = /<br ?\/?>|<\/(?:p|h\d)>\s*(?=<(?:p|h\d)\b)/g;
/** A long list of names below a title may go on in the next line, unless that is a venue in italics. */
const WRAPPED_NAMES = /(?<=, [^,<>]+,)\s*<br ?\/?>(?<=<br.+<br ?\/?>)\s*(?=((?!\s|<(?:em|i)>)(?:(?!<br).)+)<br)/gs;
/** What may come before a reference. */
const OPENINGS = {
  number: /^[[(]?\w?\d{1,3}(?:[\].)]| [-–] )\s*/,
  tags: /^(?:\[[^\]]{1,20}\]\s*)+/,
  emoji: /^(?::\w+:|[^\p{L}\p{N}"“[(])+/u,
};

export function markupOf(typed: string): Markup {
  const html = typed
    .replaceAll('✱', '*')
    .replace(ICON_OF_LINK, '')
    .replace(RAISED_PLUS, '†')
    .replace(WRAPPED_NAMES, (gap, line: string) =>
      [isPersonalName, isByline].some((test) => test(wordsIn(nodesOf(line)))) ? ' ' : gap,
    )
    .replace(/(?<=[\p{sc=Latn}\d>])， ?(?=[\p{sc=Latn}<])|， ?(?=.*「)/gu, ', ')
    .replace(/(?<=\p{L}[*†#]),(?=\p{Lu})/gu, ', ')
    .replace(/✉\uFE0F?|(?<=\p{Ll})[§¶]/gu, '')
    .replace(/(?<=\p{Lu}\p{Ll}+),? etc\b(?=\.?,? (?:<b>|(?:19|20)\d\d))/u, ', et al');
  const nodes = nodesOf(html.replace(FOOTNOTE, '').replace(LINE_END, '; '));
  const text = without(OPENINGS, wordsIn(nodes)).replace(LEGEND, '');
  const marked = elementsIn(nodes, 'a', 'b', 'strong', 'em', 'i').map((each) =>
    wordsIn(each).replace(OPENINGS.number, ''),
  );
  const italics = elementsIn(nodes, 'em', 'i').map(wordsIn);
  const lines = html.split(LINE_END).map((line) => without(OPENINGS, wordsIn(nodesOf(line))));
  return { html, text, lines, marked, italics };
}
