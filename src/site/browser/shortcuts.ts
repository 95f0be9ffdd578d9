/** `/`, Ctrl-K and the header's link lead to the search page's own field, or else open the search dialog. */
export function enableSearchShortcuts(): void {
  const field = document.querySelector<HTMLInputElement>('[role=search] [type=search]');
  const dialog = document.querySelector<HTMLDialogElement>('.search-dialog');
  const open = (event: Event): void => {
    if (!field && !dialog) return;
    event.preventDefault();
    if (!field) dialog?.showModal();
    const input = field ?? dialog?.querySelector('input');
    input?.focus();
    input?.select();
  };

  document.addEventListener('keydown', (event) => {
    const isTyping = (event.target as Element).matches('input:not([type=radio],[type=checkbox]),textarea,select');
    const isShortcut = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !isTyping;
    if (isShortcut) open(event);
    // Escape would otherwise only clear the field.
    else if (event.key === 'Escape') dialog?.close();
  });
  document.querySelector<HTMLElement>('[data-open-search]')?.addEventListener('click', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) open(event);
  });
}
