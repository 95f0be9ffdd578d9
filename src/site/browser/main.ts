import { enableCopyButtons } from './copy.ts';
import { enableSearchShortcuts } from './shortcuts.ts';
import { enableThemeSwitch } from './theme.ts';

enableCopyButtons();
enableThemeSwitch();
enableSearchShortcuts();

// Search's own code loads when a search field first gets the focus.
document.addEventListener('focusin', ({ target }) => {
  const form = (target as Element).closest<HTMLFormElement>('[data-quick-search]');
  if (form) void import('./search/quick.ts').then(({ enableQuickSearch }) => enableQuickSearch(form));
});
