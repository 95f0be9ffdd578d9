import { posix } from 'node:path';
import { listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import type { MenuItem } from '../model.ts';
import { asData, type Data, type Entry } from '../reading/entries.ts';
import { nodesOf, wordsIn } from '../reading/html.ts';
import { labelUnder } from '../reading/vocabulary.ts';
import type { HugoSite } from './site.ts';

/** A page may put itself in a menu, by its name alone or with an entry's fields. */
function ownMenuItemOf({ data, addresses: [url] }: Entry, menu: string): Data[] {
  const menus = data.menus ?? data.menu;
  const isIn = textsAt([menus], '0').includes(menu) || Object.hasOwn(asData(menus), menu);
  const name = textAt(data, 'linkTitle', 'linktitle', 'title');
  const isRendered =
    data.headless !== true &&
    ['_build', 'build'].every((key) =>
      [undefined, true, 'always'].some((value) => value === valueAt(data, `${key}.render`)),
    );
  return isIn && url && isRendered ? [{ name, url, weight: data.weight, ...asData(valueAt(menus, menu)) }] : [];
}

/** The theme prints it as HTML. */
const nameOf = (item: unknown): string | undefined =>
  textAt(item, 'name')?.replace(/^.+$/s, (name) => wordsIn(nodesOf(name)));

export function menuOf({ config, documents }: HugoSite, name: string): MenuItem[] {
  const items = sortBy(
    [
      ...listAt(config, `menus.${name}`),
      ...listAt(config, `menu.${name}`),
      ...documents.flatMap((page) => ownMenuItemOf(page, name)),
    ],
    (item) => Number(textAt(item, 'weight') ?? 0),
  );
  const under = (parent?: string): unknown[] => items.filter((item) => textAt(item, 'parent') === parent);
  const itemOf = (item: unknown, parent?: unknown): MenuItem => ({
    label: labelUnder(nameOf(parent), nameOf(item) ?? ''),
    link: textAt(item, 'url', 'pageRef') ?? '',
    under: nameOf(parent),
  });

  return under().flatMap((item) => {
    const children = under(textAt(item, 'identifier', 'name') ?? '').map((child) => itemOf(child, item));
    return picksFromFolder(itemOf(item), children, documents) ? children : [itemOf(item), ...children];
  });
}

/** The theme does not link to what opens a dropdown. Where that names a folder's pages one by one, no one saw the rest. */
function picksFromFolder(opener: MenuItem, children: MenuItem[], documents: Entry[]): boolean {
  const folder = posix.join('/', opener.link, '/');
  const isInside = (link: string): boolean => posix.join('/', link, '/').startsWith(folder);
  const addresses = documents.flatMap((each) => each.addresses.slice(0, 1)).filter(isInside);
  const named = children.filter(({ link }) => isInside(link));
  return addresses.length > 0 && !addresses.includes(folder) && named.length > addresses.length / 2;
}
