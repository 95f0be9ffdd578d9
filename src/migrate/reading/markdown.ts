import { capitalize, escape } from 'es-toolkit/string';
import { nameToEmoji } from 'gemoji';
import { markdownToHtml } from 'satteri';
import { textAt } from '../../formats/syntax/data.ts';
import { outsideFences } from './code.ts';
import { withEquations } from './equations.ts';
import { withFormulas } from './formulas.ts';
import { withoutHidden } from './hidden.ts';
import { citation, nodesOf, wordsIn } from './html.ts';

// Markdown as labs type it, for kramdown and with HTML all through it.

const LAYOUT_TAG = /<\/?(?:div|section|article|center|main|header|footer|html|body|!doctype)\b[^>]*>/gi;
/** A script draws it in place of its source. */
const DIAGRAM = /<div class="mermaid"[^>]*>.*?<\/div>/gs;
const TABLE_ROW = /^ *\|.*\| *$/gm;
/** A box whose class says that it holds a name, which is worth knowing. */
const NAME_BOX = /<div( [^>]*class="[^"]*name\b[^>]*>[^<]*(?:<a\b[^>]*>[^<]*<\/a>\s*)?)<\/div>/g;
/** Only its box parts it from the word or the badge that follows. */
const BADGE = /<span [^<>]*\b(?:badge|tag|pill|chip|border-radius)\b[^<>]*>[^<]{3,40}<\/span>(?=<span|\p{Lu}\p{Ll})/gu;
/** Only their boxes part a label from its value. */
const LABELLED_BOX = /(<span class="([\w-]+)">[^<]*\p{L}{3}<\/span>)(?=<span class="(?!\2")[\w-]+">\p{L}{3})/gu;
const ABOVE_CAPTION = /<img\b[^<>]*?(?=\/?>\s*<(?:div|p) class="caption">)/g;
const ATTRIBUTE_LIST = /\{(?::|[#.][\w-]|style=)[^}\n]*\}/g;
const ID_OF_HEADING = /^(#+ )(.+?) *\{:? ?#([\w-]+) ?\} *$/gm;
/** A button that only a script follows, and that nothing hides or turns off. */
const SCRIPTED_LINK =
  /<button\b(?![^<>]*(?:hidden|disabled|(?:(?:display|visibility|events) *: *|d-)none))[^<>]*? onclick="(?:window\.open\(|(?:window\.)?location(?:\.href)? ?= ?)'([^'"<>]+)'[^"+]*"[^<>]*>(.*?)<\/button>/gs;
/** A page that only sends its visitors on. */
const REFRESH = /<meta http-equiv=.?refresh[^>]*url=([^'" >]+)[^>]*>/gi;
const EMBEDDED = /(?<!`)<(?:embed|object)\b[^<>]*? (?:src|data)=("[^"]*"|'[^']*')[^<>]*>/gi;
/** kramdown takes these for bold where CommonMark does not: with a space inside the stars, or a letter just outside. */
const LOOSE_BOLD = /(?<!\*)\*\*(?![\s*])([^*\n`]+)\*\*(?!\*)/g;
const DISTILL_CITATION = /<d-cite key="([^"]+)">\s*<\/d-cite>/g;
const CONTENTS_MARK = /^[*-] .*\n\{:\s*toc\}/gm;
/** A link's definition that nothing refers to, which is how Markdown is commented out. */
const UNUSED_DEFINITION = /^[ \t]*\[(?:\/\/|comment)\]: .*/gim;
/** The line that opens a quotation and makes it a box, as in "[!NOTE]". */
const CALLOUT = /(?<=^> ?)\[!(\w+)\][+-]?(.*)/gm;
const KRAMDOWN_BREAK = /\\\\ *$/gm;
/** A no-break space, which comes along with a list or a heading from a word processor. */
const PASTED_AFTER_MARK = /(?<=^ *(?:[-*+]|#{1,6}|\d{1,3}\.))\u00A0+/gm;
/** Indentation that is not a list's own, or else an item with the paragraphs that are indented under it. */
const INDENT =
  /^((?:[-*+]|\d+\.) .*(?:(?:\n *)*\n {2,4}(?:[\p{L}*_[(&]|<(?:br|span)\b).*)+)|^[ \t]+(?![ \t]|(?:[-*+]|\d+\.)[ \t])/gmu;

/** kramdown nests them, though they are indented less than their item's text. */
const BULLETS_UNDER_NUMBER = /(?<=^\d\d?\. .*)\n {2}[-*+] .*(?:\n {2,}\S.*)*/gm;

/** jekyll-spaceship embeds it. */
const VIDEO_AS_PICTURE =
  /(?<![[`])!\[([^\]\n]*)\]\((https:\/\/(?:www\.)?(?:vimeo\.com\/\d|youtu\.be\/|youtube\.com\/watch)[^\s)]*)\)/g;

/** kramdown can read Markdown inside `<p align="center">`. */
const PICTURE_IN_HTML = /(?<=<p\b[^<>]*>)\s*(!\[.*\))\s*(?=<\/p>)/g;
/** It can read it inside any paragraph too. */
const MARKDOWN_IN_HTML = /^ *<p>((?:(?!<\/?p\b|\n\n)[^])*?)\s*<\/p> *$/gm;
const BOLD_OR_LINK = /(?<![\p{L}*>])\*\*\p{L}[^*]+\*\*|\]\([/#h]/u;
/** It opens an item of a list, which its line breaks would end. */
const LINKED_LOGO = /(?<=^ *[-*] <a\b[^<>]*>)\s+(<img[^<>]*>)\s+(?=<\/a>)/gm;

/** kramdown needs no row of headings. */
const HEADLESS_TABLE = /(?<=^|\n\n|(?:^|\n)#.*\n)\|.*\|.*\n(?=\|)(?![|:\s]*-[-|:\s]*(?:\n|$))/g;
function withEmptyHead(row: string): string {
  const width = row
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|').length;
  return `${'| '.repeat(width)}|\n${'|-'.repeat(width)}|\n${row}`;
}

/** Markdown links an address that is the text of an HTML link, and the inner link would take the place of the real one. */
const LINK_IN_LINK =
  /(<a\b[^<>]*\shref=.(?:mailto:|[^"'@]+["'])[^<>]*>(?:<\w+>)*[^<]*)<a href="[^"]*">([^<\s]+)<\/a>(?=[^<]*(?:<\/\w+>)*?<\/a>)/g;

/** A picture with kramdown's list of attributes. */
const SIZED_PICTURE = /!\[([^\]\n]*)\]\(([^()"\n]+)\)\{:?([^}\n]*(?:width|height|float)[^}\n]*)\}/g;
const sizedPicture = (_: string, alt: string, source: string, attributes: string): string =>
  `<img src="${escape(source.trim())}" alt="${escape(alt)}" ${attributes.match(/\b(?:style|width|height)="[^"]*"/g)?.join(' ') ?? ''}>`;

/**
 * Markdown or HTML as flat HTML. The boxes that laid it out go, with their indentation, which would otherwise be taken
 * for code.
 */
export function toHtml(source: string, file = '.md'): string {
  const markup = withEquations(source)
    .replace(NAME_BOX, '<p$1</p>')
    .replace(REFRESH, '<a href="$1">$1</a>')
    .replace(/<a\s*\/>/g, '</a>')
    .replace(/<a href=(['"])[^<>'"]*\1(?=\w+=)/g, '$& ')
    // Browsers need no semicolon, where Markdown does.
    .replace(/&(?:nbsp|#\d+)(?![\w;])/g, '$&;')
    .replace(
      DISTILL_CITATION,
      (_, keys: string) =>
        `(${keys
          .trim()
          .split(/\s*,\s*/)
          .map(citation)
          .join('; ')})`,
    )
    .replace(/ ?<d-footnote>(.*?)<\/d-footnote>/gs, ' ($1)')
    // A low quotation mark looks like a comma, and comes along with pasted names.
    .replace(/‚(?= )/g, ',');
  const flat = (text: string): string =>
    withFormulas(withoutHidden(text))
      .replace(DIAGRAM, '<script></script>')
      .replace(SCRIPTED_LINK, '<a href="$1">$2</a>')
      .replace(BADGE, '$& · ')
      .replace(LABELLED_BOX, '$1 ')
      .replace(EMBEDDED, '<iframe src=$1></iframe>')
      .replace(ABOVE_CAPTION, '$& data-captioned')
      .replace(TABLE_ROW, (row) => row.replace(LAYOUT_TAG, ''))
      .replace(LAYOUT_TAG, '\n\n')
      .replace(CONTENTS_MARK, '')
      .replace(ATTRIBUTE_LIST, '');
  if (/\.html?$/.test(file)) return flat(markup.replace(/<\/div>/gi, '<p></p>'));
  const prose = (text: string): string =>
    flat(text.replace(SIZED_PICTURE, sizedPicture).replace(ID_OF_HEADING, '$1<span id="$3"></span>$2'))
      .replace(/<[a-z][\w-]*\s+[\w-]+=[^<>]*>/g, (tag) => tag.replace(/\s+/g, ' '))
      .replace(UNUSED_DEFINITION, '')
      .replace(VIDEO_AS_PICTURE, (_, title: string, link: string) => `[${title || 'Video'}](${link})`)
      .replace(CALLOUT, (_, kind: string, title: string) => `**${title.trim() || capitalize(kind)}**  `)
      .replace(PICTURE_IN_HTML, '\n\n$1\n\n')
      .replace(MARKDOWN_IN_HTML, (all, inner: string) => (BOLD_OR_LINK.test(inner) ? `\n${inner.trim()}\n` : all))
      .replace(LINKED_LOGO, '$1')
      .replace(/(?<=<a href=)[^\s"'>]+/g, '"$&"')
      .replace(LOOSE_BOLD, (bold, inner: string) =>
        /[\p{P}\s]$|^\p{P}/u.test(inner) ? `<strong>${inner}</strong>` : bold,
      )
      .replace(/(?<![\w:]):([\w+-]+):(?![\w:])/g, (code, name: string) => textAt(nameToEmoji, name) ?? code)
      .replace(KRAMDOWN_BREAK, /\$\$|\\begin\{/.test(text) ? '$&' : '  ')
      .replace(PASTED_AFTER_MARK, ' ')
      .replace(INDENT, '$1')
      .replace(BULLETS_UNDER_NUMBER, (bullets) => bullets.replace(/\n/g, '\n  '))
      .replace(/^#{2,6}(?=\p{L})/gmu, '$& ')
      .replace(
        /(?<=<\/(?:h\d|p|ul|ol|table|figure|script|style)>|^<(?:br|hr|img)\b[^>]*>) *\n(?!<(?!(?:strong|b|em|i)>))/gim,
        '\n\n',
      )
      .replace(HEADLESS_TABLE, withEmptyHead)
      .replace(/(?<=\]\()(?:[^()"'\n<]|\([^()"'\n<]*\))+(?=\))/g, (address) => address.trim().replaceAll(' ', '%20'));
  return markdownToHtml(outsideFences(markup, prose), {
    features: { frontmatter: false, math: { singleDollarTextMath: false } },
  }).html.replace(LINK_IN_LINK, '$1$2');
}

/** With any mark that already parts its lines. */
const LINE_BREAK =
  /([,;:]|(?<=\d{4}|\p{Ll}{4})\.|(?<= )>)?\s*(?:<\/?br\s*\/?>\s*)+(?=(?:<(?:i|em|b|strong|a\b[^<>]*)>\s*)?[^\s<])/giu;

/** The first of some fields, without its Markdown and HTML. */
export function plainAt(data: unknown, ...paths: string[]): string | undefined {
  const text = textAt(data, ...paths)
    ?.replace(/^(?:\s*(?:<br\W*>|<img\b[^<>]*>))+/, '')
    .replace(LINE_BREAK, (_, mark = ',') => `${mark} `);
  return (
    (text && /[<&*_[]|:[a-z]+:/.test(text) ? wordsIn(nodesOf(toHtml(text.replace(/^\d+(?=\. )/, '$&\\')))) : text) ||
    undefined
  );
}
