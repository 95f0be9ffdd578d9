import { plugins } from '@citation-js/core';
import '@citation-js/plugin-csl';
import render from 'dom-serializer';
import { findAll, removeElement } from 'domutils';
import { chunk } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { toLinear } from '../formats/csl/scripts.ts';
import { digest } from '../support/digest.ts';
import { parseMarkup } from '../text/markup.ts';
import type { RichText } from '../text/rich-text.ts';
import { toHtml } from '../text/to-html.ts';
import type { Citable } from './citable.ts';
import { forCiteproc } from './citeproc/input.ts';
import { referenceFrom } from './citeproc/output.ts';
import { ownStyle } from './styles.ts';

export interface FormattedReference {
  html: string;
  text: string;
}

/** citeproc slows down as its bibliography grows. */
const BATCH = 50;

/** Formats each item as a reference that stands alone. `style` is a built-in style's name, or CSL XML. */
export function richReferences(items: Citable[], style: string): RichText[] {
  const options = { style: registerStandalone(style), format: 'html', asEntryArray: true } as const;
  return chunk(items, BATCH).flatMap((batch) => {
    const disguised = batch.map(forCiteproc);
    const numbered = disguised.map(({ item }, at) => ({ ...item, id: `item${at}` }));
    const entries = new Map(plugins.output.format('bibliography', numbered, options));
    return batch.map((item, at) => referenceFrom(entries.get(`item${at}`) ?? '', item, disguised[at]?.formulas ?? []));
  });
}

export function formatReferences(items: Citable[], style: string): FormattedReference[] {
  return richReferences(items, style).map((reference) => ({ html: toHtml(reference), text: toLinear(reference) }));
}

/**
 * Takes out of a style whatever ties a reference to its neighbours: numbers, sorting, "———" for a repeated author and
 * "2014a". That also makes citeproc three times as fast.
 */
const registerStandalone = memoize((style: string): string => {
  const { styles } = plugins.config.get('@csl');
  const document = parseMarkup(styles.has(style) ? styles.get(style) : (ownStyle(style) ?? style), { xml: true });
  for (const element of findAll(() => true, document.children)) {
    delete element.attribs['subsequent-author-substitute'];
    if (element.name === 'citation') element.attribs = {};
    const isCitationLayout =
      element.parent?.parent && 'name' in element.parent.parent && element.parent.parent.name === 'citation';
    if (element.name === 'sort' || element.attribs.variable === 'citation-number' || isCitationLayout)
      removeElement(element);
  }
  const name = `standalone-${digest(style)}`;
  styles.add(name, render(document, { xmlMode: true, encodeEntities: 'utf8' }));
  return name;
});
