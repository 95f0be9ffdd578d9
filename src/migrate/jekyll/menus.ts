import { isObject, listAt, textAt, valueAt } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import type { MenuItem } from '../model.ts';
import type { Entry } from '../reading/entries.ts';
import { labelUnder } from '../reading/vocabulary.ts';
import type { JekyllSite } from './site.ts';

/** A menu written as data, with its submenus spread out. */
export function menuItems(items: unknown[], parent?: string): MenuItem[] {
  return items.flatMap((item) => {
    const [label, link] = [
      textAt(item, 'title', 'name', 'label', 'text'),
      textAt(item, 'url', 'permalink', 'link', 'href'),
    ];
    const children = ['children', 'sublinks', 'submenu', 'dropdown']
      .flatMap((key) => listAt(item, key))
      .filter(isObject);
    return [...(label && link ? [{ label: labelUnder(parent, label), link }] : []), ...menuItems(children, label)];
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
  return menuItems(
    sortBy(pages, order).map(({ data, addresses }) => ({
      title: data.title,
      url: data.dropdown && data.layout === 'page' ? undefined : addresses[0],
      children: data.children,
    })),
  );
}
