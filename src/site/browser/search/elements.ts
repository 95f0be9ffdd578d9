import { MEMBER_MARK, NAME_SEPARATOR } from '../../../search/fields.ts';
import type { PaperHit } from './find.ts';
import { type Found, HOME } from './pagefind.ts';

const AUTHORS_SHOWN = 10;

type Child = Node | string | false | undefined;

/** Children that are strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

function byline(authors: string): HTMLElement {
  const names = authors.split(NAME_SEPARATOR);
  const shown = names.filter((name, at) => at < AUTHORS_SHOWN || name.endsWith(MEMBER_MARK));
  const parts = shown.flatMap((name, at) => [
    at > 0 && ', ',
    name.endsWith(MEMBER_MARK) ? element('span', { class: 'member' }, name.slice(0, -1)) : name,
  ]);
  return element('p', { class: 'byline' }, ...parts, shown.length < names.length && `, … (${names.length} in all)`);
}

/** Pagefind escapes angle brackets in an excerpt, and nothing else. */
function excerptOf(html: string): HTMLElement {
  const runs = html.split(/<\/?mark>/).map((run) => run.replaceAll('&lt;', '<').replaceAll('&gt;', '>'));
  return element('p', { class: 'excerpt' }, ...runs.map((run, at) => (at % 2 === 1 ? element('mark', {}, run) : run)));
}

/** The same shape as components/PaperRow.astro, from what the index holds. */
export async function paperRow(hit: PaperHit): Promise<HTMLLIElement> {
  const { url, meta, excerpt } = await hit.data();
  const needsExcerpt = !hit.matchedMetaFields?.includes('title') && excerpt.includes('<mark>');
  const copy = { type: 'button', 'data-copy-from': `${url}cite.bib`, 'aria-label': `Copy BibTeX of ${meta.title}` };
  const hasBadge = meta.badge !== undefined && meta.badge !== meta.venue;
  return element(
    'li',
    {},
    element(
      'div',
      {},
      element('h3', {}, element('a', { href: url, 'data-result': '' }, meta.title)),
      meta.authors && byline(meta.authors),
      element(
        'p',
        { class: 'imprint' },
        hasBadge && element('span', { class: 'badge' }, meta.badge),
        ' ',
        [meta.venue, meta.year].filter(Boolean).join(', '),
      ),
      needsExcerpt && excerptOf(excerpt),
      element('p', { class: 'actions' }, element('button', copy, 'Copy BibTeX')),
    ),
  );
}

export function shelfChip({ url, meta }: Found<{ title: string }>): HTMLLIElement {
  const kind = url.startsWith(`${HOME}topics/`) ? 'Topic' : 'Author';
  return element('li', {}, element('a', { href: url }, element('small', {}, kind), ' ', meta.title));
}
