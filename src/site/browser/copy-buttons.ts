import { copy, fetchText, plain } from './copy.ts';

/** Buttons copy the element that `data-copy` names, the file at `data-copy-from`, or a list as references. */
export function enableCopyButtons(): void {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-copy],[data-copy-from],[data-copy-references]');
    if (!button) return;
    const { copy: id, copyFrom } = button.dataset;
    if (id) void copy(button, Promise.resolve(plain(document.getElementById(id)?.textContent ?? '')));
    else if (copyFrom) void copy(button, fetchText(copyFrom).then(plain));
    else
      void copy(
        button,
        import('./references.ts').then((module) => module.referencesOfList(button)),
        { hasHtml: true },
      );
  });
}
