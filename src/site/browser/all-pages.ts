import { pagePaths } from '../lists/pagination.ts';
import { fetchText } from './copy.ts';
import { element } from './element.ts';

// Puts together again a list that components/Paged.astro shows a page at a time.

const ITEMS = 'ul, ol, tbody';

/** The address of each page. A list that is whole already has none. */
export function pageHrefs(): string[] {
  const { first, count } = document.querySelector<HTMLElement>('.paged')?.dataset ?? {};
  return first ? pagePaths(first, Number(count)) : [];
}

export const parsePage = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

/** A copy of the groups of all the pages. A group that goes on over the page, such as a year, becomes one. */
export function joinPages(pages: Document[]): HTMLElement {
  const whole = element('div', { class: 'whole' });
  for (const original of pages.flatMap((page) => [...page.querySelectorAll('.paged > [data-groups] > *')])) {
    const group = document.importNode(original, true);
    const last = whole.lastElementChild;
    const continued = last?.id === group.id && last.querySelector(ITEMS);
    if (continued) continued.append(...(group.querySelector(ITEMS)?.children ?? []));
    else whole.append(group);
  }
  for (const named of whole.querySelectorAll('[id]')) named.removeAttribute('id');
  return whole;
}

export async function wholeList(): Promise<HTMLElement> {
  const pages = (await Promise.all(pageHrefs().map(fetchText))).map(parsePage);
  return joinPages(pages.length > 0 ? pages : [document]);
}
