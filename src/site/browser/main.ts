import { enableCopyButtons } from './copy.ts';
import { enableQuickSearch } from './search/quick.ts';
import { enableSearchShortcuts } from './shortcuts.ts';
import { enableThemeSwitch } from './theme.ts';

enableCopyButtons();
enableThemeSwitch();
enableSearchShortcuts();
for (const form of document.querySelectorAll<HTMLFormElement>('[data-quick-search]')) enableQuickSearch(form);
