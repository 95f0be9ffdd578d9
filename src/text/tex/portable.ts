import { decodeHTMLStrict } from 'entities';
import { BLOCK_TAGS, fromHtml, mapTags, STYLE_TAGS } from '../from-html.ts';
import { mathAt, mathFromTex } from '../math.ts';
import { safeUrl } from '../url.ts';
import { isStandard } from './commands.ts';
import { argumentAt, commandAt, verbatim } from './groups.ts';
import { expandMacros, type Macros, PACKAGE_MACROS } from './macros.ts';
import { escapeTex, TEX_STYLES, toTex } from './write.ts';

export interface PortableOptions {
  macros?: Macros;
  onUnknownCommand?: (name: string) => void;
}

/**
 * Turns a field as people type it into TeX that compiles in anyone's document: macros expanded, HTML rewritten,
 * bare special characters escaped, and private commands dropped. TeX that already compiles comes back unchanged.
 */
export function portableTex(
  source: string,
  { macros = PACKAGE_MACROS, onUnknownCommand }: PortableOptions = {},
): string {
  if (!/[\\<&%#_^$]/.test(source)) return source;
  const tex = withoutHtml(expandMacros(withoutDoubleEscapes(source), macros));
  const special = /[\\&%#_^$]|(?:https?|ftp):\/\/[^\s{}]*[^\s{}.,;)]/g;
  let [result, end] = ['', 0];
  for (let match = special.exec(tex); match; match = special.exec(tex)) {
    const piece = portablePiece(tex, match, onUnknownCommand);
    result += tex.slice(end, match.index) + piece.text;
    special.lastIndex = end = piece.end;
  }
  return result + tex.slice(end);
}

function portablePiece(
  tex: string,
  { 0: found, index }: RegExpExecArray,
  onUnknownCommand?: (name: string) => void,
): { text: string; end: number } {
  const keep = (end: number): { text: string; end: number } => ({ text: tex.slice(index, end), end });
  if (found.length > 1) return { text: escapeTex(verbatim(found)), end: index + found.length };
  const maths = mathAt(tex, index);
  if (maths) return { text: tex.slice(index, maths.end).replace(/(?<!\\)[%#]/g, '\\$&'), end: maths.end };
  if (found !== '\\') return { text: escapeTex(found), end: index + 1 };

  const name = commandAt(tex, index);
  const end = index + 1 + name.length;
  if (name === 'url' || name === 'href') return keep(argumentAt(tex, end).end);
  if (isStandard(name)) return keep(end);
  if (!/^[a-z]/i.test(name)) return { text: escapeTex(name), end };
  const hasArgument = /^\s*\{(?!\})/.test(tex.slice(end, end + 20));
  const symbol = name.replace(/^text(?=.)/, '');
  if (!hasArgument && mathFromTex(`\\${symbol}`)?.plain) return { text: `$\\${symbol}$`, end };
  onUnknownCommand?.(name);
  return { text: hasArgument ? '' : `{${name}}`, end };
}

const ESCAPED_MATHS = /\{\\textdollar\}(.{1,500}?)\{\\textdollar\}/gs;
const ESCAPED_STYLE = /\{\\textbackslash\}(?:text|math|emph)[a-z]*\\\{[^{}\\]*\\\}/g;
const ESCAPED_ACRONYM = /\\\{([A-Z][A-Z\d-]+)\\\}/g;
const ESCAPED_UMLAUT = /(?<=[a-z{])\\(?=\\"\{?[aou])/gi;

/** dblp, ScienceDirect and scripts take a field's TeX for literal text, and escape it. */
function withoutDoubleEscapes(source: string): string {
  if (!/\\(?:textdollar|textbackslash|[{\\])/.test(source)) return source;
  const unescape = (tex: string): string =>
    tex.replace(/\{\\([_^])(?:\{\})?\}|\\([{}_])/g, '$1$2').replaceAll('{\\textbackslash}', '\\');
  return source
    .replace(ESCAPED_MATHS, (typed, inner: string) =>
      mathAt(`$${unescape(inner)}$`, 0) ? `$${unescape(inner)}$` : typed,
    )
    .replace(ESCAPED_STYLE, unescape)
    .replace(ESCAPED_ACRONYM, '{$1}')
    .replace(ESCAPED_UMLAUT, '');
}

const ENTITY = /(?:\{\\&\}|\\?&)(?:amp;)*(?:(?:\{\\#\}|\\?#)(x?[\da-f]+)|([a-z][a-z\d]+));/gi;

function withoutHtml(source: string): string {
  const decoded = source.replace(ENTITY, (typed, code?: string, name?: string) => {
    const entity = code ? `&#${code};` : `&${name};`;
    const character = decodeHTMLStrict(entity);
    if (character === entity) return typed;
    return /[\\{}$&%#_^~]/.test(character) ? escapeTex(character) : character;
  });
  if (!decoded.includes('<')) return decoded;
  const withoutMathml = decoded.replace(/<((?:mml:)?math)\b.{1,20000}?<\/\1>/gs, (mathml) => toTex(fromHtml(mathml)));
  return mapTags(withoutMathml, texOfTag, (text) => text);
}

function texOfTag(tag: string, name: string, closes: boolean): string {
  if (BLOCK_TAGS.has(name)) return '\n\n';
  if (name === 'br' || tag.endsWith('/>')) return ' ';
  if (closes) return '}';
  const url = safeUrl(verbatim(/href\s*=\s*["']?([^"'\s>]+)/i.exec(tag)?.[1] ?? ''));
  const style = STYLE_TAGS.get(name);
  if (url) return `\\href{${url}}{`;
  return style ? `${TEX_STYLES[style]}{` : '{';
}
