import { textContent } from 'domutils';
import { escape } from 'es-toolkit/string';
import { asText, textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { IMAGE, servedFile } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import type { Hosting } from '../model.ts';
import { readData } from './entries.ts';
import { elementsIn, figure, nodesOf } from './html.ts';
import { toHtml } from './markdown.ts';
import { PICTURE_FIELDS } from './usual-fields.ts';

const NAMED_FILE = /(?<=["'`])[^"'`\s?]+\.\w{3,4}(?=["'`?])/g;

/** The pictures that a page's script would show: those that it names, or that a JSON list of its own does. It is not run. */
export function scriptedPictures(html: string, hosting: Hosting, checkout: Checkout): string {
  const names = textContent(elementsIn(nodesOf(html), 'script')).match(NAMED_FILE) ?? [];
  const items = unique(names).flatMap((name): unknown => {
    const { file } = servedFile(name, hosting) ?? {};
    return file?.endsWith('.json') ? readData(checkout, file) : file ? name : [];
  });
  const figures = items.map((item) => {
    const source = asText(item) ?? textAt(item, 'src', 'url', ...PICTURE_FIELDS) ?? '';
    return IMAGE.test(source)
      ? figure(source, escape(textAt(item, 'caption', 'title') ?? ''), textAt(item, 'alt') ?? '')
      : '';
  });
  return toHtml(figures.join(''));
}
