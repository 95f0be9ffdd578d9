import { type Element, isTag } from 'domhandler';
import { prevElementSibling } from 'domutils';
import { partition } from 'es-toolkit/array';
import { isObject, listAt, textAt, valueAt } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import type { MenuItem } from '../model.ts';
import type { Data, Entry } from '../reading/entries.ts';
import { elementsIn, linkOf, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { labelUnder, sectionNamed } from '../reading/vocabulary.ts';
import type { JekyllSite } from './site.ts';

const DROPDOWN = /(?:^| )(?:dropdown(?:-menu|-content)|navbar-dropdown|sub-?menu)(?: |$)/;
const FOR_SCREEN_READERS = /sr-only|visually-hidden|screen-reader/;

/** The words that open a dropdown. A button may stand between them, which shows only an arrow. */
function openerOf(dropdown: Element): string | undefined {
  const before = prevElementSibling(dropdown);
  if (!before || elementsIn(before.children, 'a').length > 0 || before.attribs.class?.includes('brand'))
    return undefined;
  const shown = before.children.filter((child) => !isTag(child) || !FOR_SCREEN_READERS.test(child.attribs.class ?? ''));
  return wordsIn(shown) || openerOf(before);
}

/** The outermost that holds an element. */
function dropdownOf({ parent }: Element): string | undefined {
  if (!parent || !isTag(parent)) return undefined;
  return dropdownOf(parent) ?? (DROPDOWN.test(parent.attribs.class ?? '') ? openerOf(parent) : undefined);
}

/** A menu written as HTML. */
export function markupMenu(html: string): MenuItem[] {
  return elementsIn(nodesOf(html), 'a').map((anchor) => ({ ...linkOf(anchor), under: dropdownOf(anchor) }));
}

/** A menu written as data. Dropdowns within a dropdown are spread out in it. */
export function menuItems(items: unknown[], parent?: string): MenuItem[] {
  return items.flatMap((item) => {
    const [label, link] = [
      textAt(item, 'title', 'name', 'label', 'text'),
      textAt(item, 'url', 'permalink', 'link', 'href'),
    ];
    const children = ['children', 'sublinks', 'submenu', 'dropdown']
      .flatMap((key) => listAt(item, key))
      .filter(isObject);
    const below = menuItems(children, label).map((child) => ({ ...child, under: plainAt([label], '0') }));
    return [
      ...(label && link ? [{ label: labelUnder(parent, label.replace(/ ?<br\W*>/g, ' ')), link }] : []),
      ...below,
    ];
  });
}

export function dataMenu({ variables }: JekyllSite): MenuItem[] {
  const places = ['navigation', 'menus', 'menu', 'nav', 'navbar', 'settings.menu'].flatMap((name) =>
    [`data.${name}.main`, `data.${name}.header`, `data.${name}`, name].map((path) => valueAt(variables, path)),
  );
  const named = Object.entries(valueAt(variables, 'navbar-links') ?? {}).map(([title, url]: [string, unknown]) => ({
    title,
    url,
  }));
  return menuItems(places.find(Array.isArray) ?? named);
}

/** A menu made of the pages that ask to be in it. */
export function pageMenu({ documents }: JekyllSite, isInMenu: (page: Entry) => unknown): MenuItem[] {
  const pages = documents.filter((page) => !page.list && isInMenu(page));
  const order = ({ data }: Entry): number =>
    Number(textAt(data, 'nav_order', 'nav.order', 'order', 'weight') ?? Infinity);
  const isUnder = (parent: Entry, page: Entry): boolean =>
    parent !== page && !!page.data.parent && page.data.parent === parent.data.title;
  const [below, top] = partition(sortBy(pages, order), (page) => pages.some((other) => isUnder(other, page)));
  const itemOf = (page: Entry, others: Entry[]): Data => {
    const { data, addresses } = page;
    const [own, rest] = partition(others, (each) => isUnder(page, each));
    return {
      // A list with no title had a blank link, but was meant to be found.
      title: data.title ?? (data.nav === true ? sectionNamed(addresses[0]?.match(/^\/\w+\/?$/)?.[0]) : undefined),
      url: data.dropdown && data.layout === 'page' ? undefined : addresses[0],
      children: [...listAt(data, 'children'), ...own.map((each) => itemOf(each, rest))],
    };
  };
  return menuItems(top.map((page) => itemOf(page, below)));
}
