import { type AnyNode, type Element, isTag, isText } from 'domhandler';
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

const BEFORE_A_DOI = ['https://doi.org/', 'http://doi.org/', 'https://dx.doi.org/', 'http://dx.doi.org/', ''];

interface Printed {
  printed: string;
  url: string;
}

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
  const url = typeof URL === 'string' ? safeUrl(URL) : undefined;
  // The address comes first, because it may hold the DOI.
  const links: Printed[] = [
    ...(url ? [{ printed: url, url }] : []),
    ...(typeof DOI === 'string' ? BEFORE_A_DOI.map((start) => ({ printed: start + DOI, url: doiUrl(DOI) })) : []),
  ];
  return (text) => linked(text, links);
}

function linked(text: string, [link, ...others]: Printed[]): RichText {
  if (!link) return [text];
  const node: Inline = { kind: 'link', url: link.url, children: [link.printed] };
  return text.split(link.printed).flatMap((part, at) => [...(at > 0 ? [node] : []), ...linked(part, others)]);
}
