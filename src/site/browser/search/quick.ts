import { element, paperRow, shelfChip } from './elements.ts';
import { findPapers, findShelves } from './find.ts';
import { afterTyping, countText, enableArrowKeys, SEARCH_FAILED, turns } from './interaction.ts';

const SHOWN = 5;
const enabled = new WeakSet<HTMLFormElement>();

/** Shows the best few results under a search field. Enter leads to the search page. */
export function enableQuickSearch(form: HTMLFormElement): void {
  const input = form.querySelector('input');
  if (!input || enabled.has(form)) return;
  enabled.add(form);
  const status = element('p', { class: 'summary', role: 'status' });
  const results = element('div', {});
  form.append(status, results);

  const startTurn = turns();
  const show = async (): Promise<void> => {
    const [isLatest, text] = [startTurn(), input.value.trim()];
    const { hits } = text ? await findPapers({ text }) : { hits: [] };
    const rows = await Promise.all(hits.slice(0, SHOWN).map(paperRow));
    if (!isLatest()) return;
    const shelves = element('ul', { class: 'chips', 'aria-label': 'People and topics' });
    const all = element(
      'a',
      { href: `${form.action}?${new URLSearchParams({ q: text })}`, 'data-result': '' },
      'All results, with filters',
    );
    status.textContent =
      text && `${countText(hits.length, text)}${hits.length > 0 ? '' : '. Check the spelling, or try fewer words.'}`;
    results.replaceChildren(
      shelves,
      ...(hits.length > 0
        ? [
            element('h2', { class: 'visually-hidden' }, 'Results'),
            element('ul', { class: 'rows brief' }, ...rows),
            element('p', { class: 'onward' }, all),
          ]
        : []),
    );
    shelves.append(...(await findShelves(text)).map(shelfChip));
  };
  const update = (): void => void show().catch(() => (status.textContent = SEARCH_FAILED));

  input.addEventListener('input', afterTyping(update));
  enableArrowKeys(form);
  update();
}
