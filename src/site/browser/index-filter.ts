import { wholeList } from './all-pages.ts';
import { element } from './element.ts';
import { t } from './words.ts';

interface Index {
  whole: HTMLElement;
  entries: { item: HTMLElement; text: string }[];
}

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');

/** A slug spells the name in ASCII, so "ostergard" finds Østergård. */
function textOf(item: HTMLElement): string {
  const names = Array.from(item.querySelectorAll('a, .badge'), ({ textContent }) => textContent);
  return plain([...names, item.querySelector('a')?.pathname.split('/').at(-2)].join(' '));
}

async function loadIndex(): Promise<Index> {
  const whole = await wholeList();
  const items = whole.querySelectorAll<HTMLElement>('li, tbody tr');
  return { whole, entries: Array.from(items, (item) => ({ item, text: textOf(item) })) };
}

/** Leaves the entries that have every word, and counts them. */
function narrow({ whole, entries }: Index, words: string[]): number {
  for (const { item, text } of entries) item.hidden = !words.every((word) => text.includes(word));
  for (const group of whole.children)
    group.toggleAttribute('hidden', !group.querySelector(':is(li, tbody tr):not([hidden])'));
  return entries.filter(({ item }) => !item.hidden).length;
}

function enableFilter(field: HTMLInputElement, status: Element, matches: Element): void {
  let loading: Promise<Index> | undefined;
  const heading = element('h2', { class: 'visually-hidden' }, t('results.title'));
  const typedWords = (): string[] => plain(field.value).match(/[\p{L}\p{N}]+/gu) ?? [];
  const show = (message: string, ...found: HTMLElement[]): void => {
    status.textContent = message;
    matches.replaceChildren(...found);
  };
  const update = async (): Promise<void> => {
    if (typedWords().length === 0) return show('');
    if (!loading) show(t('results.searching'));
    try {
      const index = await (loading ??= loadIndex());
      // The visitor may have typed on meanwhile.
      const words = typedWords();
      if (words.length === 0) return;
      const count = narrow(index, words);
      show(count > 0 ? t('index.matches', { count }) : t('index.none'), heading, index.whole);
    } catch {
      loading = undefined;
      show(t('results.failed'));
    }
  };
  field.addEventListener('input', () => void update());
  // Going back, the browser fills the field in again.
  addEventListener('pageshow', () => void update());
}

const field = document.querySelector<HTMLInputElement>('.index-filter input');
const [status, matches] = ['.index-filter [role=status]', '.matches'].map((each) => document.querySelector(each));
if (field && status && matches) enableFilter(field, status, matches);
