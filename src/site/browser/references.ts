import type { FormattedReference } from '../../cite/formatted.ts';
import { wholeList } from './all-pages.ts';
import { type Copied, fetchText } from './copy.ts';
import { element } from './element.ts';
import { HOME } from './home.ts';

type Line = { heading: string } | { key: string; number?: string };

/** Both ways, so that italics and bold survive in a word processor. */
export async function referencesOf(lines: Line[]): Promise<Copied> {
  const all = JSON.parse(await fetchText(`${HOME}formatted-references.json`)) as Record<string, FormattedReference>;
  const paragraphs = lines.map((line): FormattedReference => {
    if ('heading' in line) return { text: line.heading, html: element('h2', {}, line.heading).outerHTML };
    const [reference, label] = [all[line.key], line.number ? `${line.number}. ` : ''];
    if (!reference) throw new Error(`There is no reference for ${line.key}.`);
    return { text: label + reference.text, html: `<p>${label}${reference.html}</p>` };
  });
  return {
    text: paragraphs.map(({ text }) => text).join('\n\n'),
    html: `<meta charset="utf-8">${paragraphs.map(({ html }) => html).join('')}`,
  };
}

/** The list that a button is for, with its headings and numbers, and from all its pages. */
export async function referencesOfList(button: HTMLElement): Promise<Copied> {
  const list = button.closest('.publications') ?? (await wholeList());
  const lines = Array.from(list.querySelectorAll<HTMLElement>('.heading, [data-key]'), (each): Line => {
    const { key } = each.dataset;
    return key ? { key, number: each.getAttribute('value') ?? undefined } : { heading: each.textContent };
  });
  return referencesOf(lines);
}
