import { enableCopyButtons } from './copy-buttons.ts';
import { enableQuickSearches } from './search/on-demand.ts';
import { enableSearchShortcuts } from './shortcuts.ts';
import { enableThemeSwitch } from './theme.ts';

enableCopyButtons();
enableThemeSwitch();
enableSearchShortcuts();
enableQuickSearches();
