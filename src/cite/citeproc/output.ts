import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { escapeRegExp } from 'es-toolkit/string';
import { doiUrl } from '../../formats/fields/identifiers.ts';
import { table } from '../../support/collections.ts';
import { STYLE_TAGS } from '../../text/html/tags.ts';
import { parseMarkup } from '../../text/markup.ts';
import { type Inline, type Maths, type RichText, type Style, tidy } from '../../text/rich-text.ts';
import { safeUrl } from '../../text/url.ts';
import type { CslItem } from '../csl.ts';
import { FIRST_FORMULA, OTHERS, PRIVATE_PLANE, shift } from './input.ts';

const DISGUISED = /[\u{F003C}-\u{F2122}]/gu;
const FORMULA = /([\u{100000}-\u{10FFFD}])/u;
const AND_OTHERS = new RegExp(`(?:(?:&#38;|\\band) )?${OTHERS}\\.?`, 'g');
/** Between the parts of a name, which are made bold one by one. */
const BREAK_IN_BOLD = /<\/b>(,? )<b>/g;

/** What a span turns on or off. Italics within italics are upright. */
const SPANS = table<[Style, isOn: boolean]>({
  'font-variant:small-caps;': ['smallcaps', true],
  'font-variant:normal;': ['smallcaps', false],
  'font-style:normal;': ['italic', false],
  'font-weight:normal;': ['bold', false],
});

/** Reads one entry of citeproc's HTML. The paper's DOI and address become links. */
export function referenceFrom(entry: string, item: CslItem, formulas: Maths[]): RichText {
  const html = entry
    .replace(/<\/?div[^>]*>/g, ' ')
    .replace(AND_OTHERS, 'et al.')
    .replace(BREAK_IN_BOLD, '$1');
  const withLinks = linker(item);
  const readText = (text: string): RichText =>
    text
      .replace(DISGUISED, (character) => shift(character, -PRIVATE_PLANE))
      .split(FORMULA)
      .flatMap((part) => formulas[(part.codePointAt(0) ?? 0) - FIRST_FORMULA] ?? withLinks(part));
  const read = (node: AnyNode, styles: Style[]): RichText => {
    if (isTag(node)) return node.children.flatMap((child) => read(child, stylesWithin(node, styles)));
    return isText(node) ? styles.reduce((children, kind) => [{ kind, children }], readText(node.data)) : [];
  };
  const reference = parseMarkup(html).children.flatMap((node) => read(node, []));
  return tidy(item.custom?.retracted ? [...reference, ' [Retracted]'] : reference);
}

function stylesWithin({ name, attribs }: Element, outer: Style[]): Style[] {
  const [style, isOn] = SPANS.get(attribs.style ?? '') ?? [STYLE_TAGS.get(name), true];
  const others = outer.filter((each) => each !== style);
  return style && isOn ? [style, ...others] : others;
}

function linker({ DOI, URL }: CslItem): (text: string) => RichText {
  const doi = typeof DOI === 'string' ? DOI : undefined;
  const url = typeof URL === 'string' ? safeUrl(URL) : undefined;
  const patterns = [doi && `(?:https?://(?:dx\\.)?doi\\.org/)?${escapeRegExp(doi)}`, url && escapeRegExp(url)];
  // The address comes first, because it may hold the DOI.
  const either = patterns.filter(Boolean).reverse().join('|');
  const linkOf = (text: string): Inline => ({
    kind: 'link',
    url: text === url ? url : doiUrl(doi ?? ''),
    children: [text],
  });
  return (text) =>
    either ? text.split(new RegExp(`(${either})`)).map((part, at) => (at % 2 ? linkOf(part) : part)) : [text];
}
