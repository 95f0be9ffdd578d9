import { t } from './words.ts';

const CONFIRM_MS = 2500;

export interface Copied {
  text: string;
  html?: string;
}

export const plain = (text: string): Copied => ({ text });

/** What the visitor asked for last. Anything asked for earlier may arrive later, and is then dropped. */
let wanted: Promise<Copied> | undefined;
/** Takes back the message that is showing. */
let withdraw: (() => void) | undefined;

export async function fetchText(href: string): Promise<string> {
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${response.status} for ${href}`);
  return response.text();
}

/** Copies something that may still be on its way, and says on the button how that went. */
export async function copy(button: HTMLElement, copied: Promise<Copied>, { hasHtml = false } = {}): Promise<void> {
  wanted = copied;
  const latest = copied.then((content) => {
    if (wanted !== copied) throw new Error('A later copy took its place.');
    return content;
  });
  const blobOf = async (way: keyof Copied, type: string): Promise<Blob> =>
    new Blob([(await latest)[way] ?? ''], { type });
  try {
    // Safari allows a write only during the click, but takes a promise of what to write.
    const item = new ClipboardItem({
      'text/plain': blobOf('text', 'text/plain'),
      ...(hasHtml && { 'text/html': blobOf('html', 'text/html') }),
    });
    await Promise.all([latest, navigator.clipboard.write([item])]);
    if (wanted === copied) confirm(button, t('copy.done'));
  } catch {
    const content = await latest.catch(() => undefined);
    if (wanted === copied) confirm(button, content ? copyBySelecting(button, content.text) : t('copy.failed'));
  }
}

/** A plain-HTTP host has no clipboard API. If the old way fails too, the text stays, selected. */
function copyBySelecting(button: HTMLElement, text: string): string {
  const area = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'copy-area',
    ariaLabel: t('copy.area'),
  });
  button.after(area);
  area.focus({ preventScroll: true });
  area.select();
  area.addEventListener('blur', () => area.remove(), { once: true });
  if (!document.execCommand('copy')) return t('copy.byHand');
  button.focus();
  return t('copy.done');
}

/** Only one button says so at a time, since the clipboard holds one thing. */
export function confirm(button: HTMLElement, message: string): void {
  withdraw?.();
  const announcer = document.querySelector('[data-announcer]') ?? button;
  const label = (button.dataset.label ??= button.textContent);
  button.style.minWidth = `${button.offsetWidth}px`;
  button.textContent = announcer.textContent = message;
  const timer = setTimeout(() => withdraw?.(), CONFIRM_MS);
  withdraw = () => {
    clearTimeout(timer);
    announcer.textContent = '';
    button.textContent = label;
  };
}
