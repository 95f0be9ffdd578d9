import { mapValues } from 'es-toolkit/object';
import { toCslMarkup } from '../../formats/csl/scripts.ts';
import { EAST_ASIAN } from '../../formats/fields/name-forms.ts';
import type { Inline, Maths, Style } from '../../text/rich-text.ts';
import type { Citable } from '../citable.ts';

// What citeproc would get wrong goes in disguised, and output.ts puts it right.

/** It reads tags in its input, and makes tags of Unicode's superscripts. Only our own tags for scripts are meant. */
const MISREAD = /(<(su[bp])>[^<>"]*<\/\2>)|[<>ªº²³¹™⁰-ⁿ]/g;
export const PRIVATE_PLANE = 0xf0000;
/** A formula is one character, counted from here. */
export const FIRST_FORMULA = 0x100000;
/** CSL cannot say that a list of names is cut short, so this name ends it. A style that cuts it sooner drops it. */
export const OTHERS = '\uE010';

const TAGS: Partial<Record<Style | 'link', string>> = { italic: 'i', bold: 'b', smallcaps: 'sc' };

type CslName = Record<string, string>;

export interface Disguised {
  item: object;
  formulas: Maths[];
}

export const shift = (character: string, by: number): string =>
  String.fromCodePoint((character.codePointAt(0) ?? 0) + by);

const disguise = (text: string): string =>
  text.replace(MISREAD, (character, tags?: string) => tags ?? shift(character, PRIVATE_PLANE));

export function forCiteproc({ richTitle, bold, custom, ...variables }: Citable): Disguised {
  const formulas: Maths[] = [];
  const markupOf = (node: Inline): string => {
    if (typeof node === 'string' || node.kind === 'break' || node.kind === 'sub' || node.kind === 'sup')
      return disguise(toCslMarkup([node]));
    if (node.kind === 'math') return String.fromCodePoint(FIRST_FORMULA + formulas.push(node) - 1);
    const [tag, inner] = [TAGS[node.kind], node.children.map(markupOf).join('')];
    return tag ? `<${tag}>${inner}</${tag}>` : inner;
  };

  // It would also read "name: value" in a note as a variable.
  const json = disguise(JSON.stringify({ ...variables, note: undefined }));
  const item = JSON.parse(json) as { title?: string; author?: CslName[]; editor?: CslName[] };
  if (richTitle) item.title = richTitle.map(markupOf).join('');
  for (const role of ['author', 'editor'] as const)
    item[role] &&= item[role].map((name, at) => (bold?.[role].includes(at) ? inBold(name) : name));
  if (custom?.etAl) (item.author ?? item.editor)?.push({ literal: OTHERS });
  return { item, formulas };
}

/** The Latin letters of a tag would make an East Asian name pass for one that is inverted and spaced. */
function inBold(name: CslName): CslName {
  const whole = `${name.family ?? ''}${name.given ?? ''}`;
  return mapValues(EAST_ASIAN.test(whole) ? { literal: whole } : name, (part) => `<b>${part}</b>`);
}
