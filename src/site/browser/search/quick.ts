import { element, paperRow, shelfChip } from './elements.ts';
import { findPapers, findShelves } from './find.ts';
import { afterTyping, countText, enableArrowKeys, SEARCH_FAILED, turns } from './interaction.ts';

const SHOWN = 5;

/** Shows the best few results under a search field. Enter leads to the search page. */
export function enableQuickSearch(form: HTMLFormElement): void {
  const input = form.querySelector('input');
  if (!input) return;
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
    const advice = hits.length > 0 ? '' : '. Check the spelling, or try fewer words.';
    status.textContent = text && countText(hits.length, text) + advice;
    results.replaceChildren(
      shelves,
      ...(hits.length > 0 ? listing(rows, `${form.action}?q=${encodeURIComponent(text)}`) : []),
    );
    shelves.append(...(await findShelves(text)).map(shelfChip));
  };
  const update = (): void => void show().catch(() => (status.textContent = SEARCH_FAILED));

  input.addEventListener('input', afterTyping(update));
  enableArrowKeys(form);
  if (input.value) update();
}

function listing(rows: HTMLLIElement[], href: string): HTMLElement[] {
  return [
    element('h2', { class: 'visually-hidden' }, 'Results'),
    element('ul', { class: 'rows brief' }, ...rows),
    element('p', { class: 'onward' }, element('a', { href, 'data-result': '' }, 'All results, with filters')),
  ];
}
