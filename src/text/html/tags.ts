import { table, wordSet } from '../../support/collections.ts';
import type { Style } from '../rich-text.ts';

export const STYLE_TAGS = table<Style>({
  i: 'italic',
  em: 'italic',
  italic: 'italic',
  emphasis: 'italic',
  b: 'bold',
  strong: 'bold',
  bold: 'bold',
  tt: 'code',
  code: 'code',
  monospace: 'code',
  sc: 'smallcaps',
  scp: 'smallcaps',
  'small-caps': 'smallcaps',
  sub: 'sub',
  subscript: 'sub',
  inf: 'sub',
  sup: 'sup',
  superscript: 'sup',
});

export const BLOCK_TAGS = wordSet('p par div sec section abstract list list-item ul ol li h1 h2 h3 h4 h5 h6 title');
const OTHER_TAGS =
  wordSet(`a br span font u mark small roman sans-serif underline ovl ext-link uri named-content styled-content xref
  inline-formula disp-formula formula tex tex-math alternatives math mi mn mo ms mtext mrow mspace mstyle msub msup
  msubsup mfrac msqrt mroot mover munder munderover mfenced mmultiscripts mprescripts none
  mpadded mphantom menclose mtable mtr mtd semantics annotation`);
const UNCLOSED_TAGS = wordSet('br p');
const TAG = /<(\/?)((?:[a-z][\w]*:)?[a-z][\w-]*)(\s[^<>]*|\/)?>/gi;

export function isTagName(spelling: string): boolean {
  const name = spelling.toLowerCase().replace(/^\w+:/, '');
  return /^(?:jats|mml):/i.test(spelling) || [STYLE_TAGS, BLOCK_TAGS, OTHER_TAGS].some((known) => known.has(name));
}

/**
 * Rewrites the tags of JATS and HTML text formatting, and passes everything else to `literal`. A tag must be known
 * and closed to count, so "List<T>", "List<B>" and "<script>" are text.
 */
export function mapTags(
  source: string,
  tag: (text: string, name: string, closes: boolean) => string,
  literal: (text: string) => string,
): string {
  const matches = [...source.matchAll(TAG)];
  const namesOf = (slash: string): Set<string | undefined> =>
    new Set(matches.filter((match) => match[1] === slash).map((match) => match[2]?.toLowerCase()));
  const [opened, closed] = [namesOf(''), namesOf('/')];
  let [result, end] = ['', 0];
  for (const { 0: text, 1: slash, 2: spelling = '', index } of matches) {
    const qualified = spelling.toLowerCase();
    const name = qualified.slice(qualified.indexOf(':') + 1);
    const complete =
      (opened.has(qualified) && closed.has(qualified)) ||
      text.endsWith('/>') ||
      UNCLOSED_TAGS.has(spelling) ||
      (STYLE_TAGS.has(spelling) && hugsWord(source, index, text));
    if (!isTagName(qualified) || !complete) continue;
    result += literal(source.slice(end, index)) + tag(text, name, slash === '/');
    end = index + text.length;
  }
  return result + literal(source.slice(end));
}

/** A style's tag whose partner was cut off still touches the word that it styles, and no word on its other side. */
function hugsWord(source: string, start: number, tag: string): boolean {
  const [before, after] = [source.charAt(start - 1), source.charAt(start + tag.length)];
  const [inner, outer] = tag.startsWith('</') ? [before, after] : [after, before];
  return /[\p{L}\p{N}]/u.test(inner) && !/[\p{L}\p{N}]/u.test(outer);
}
