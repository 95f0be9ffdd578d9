const STORED = 'offprint-theme';

/** The switch overrides the system's theme until it is switched back to agree with it. */
export function enableThemeSwitch(): void {
  const button = document.querySelector('[data-theme-switch]');
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = (): boolean => (dataset.theme ? dataset.theme === 'dark' : system.matches);
  const show = (): void => button?.setAttribute('aria-pressed', String(isDark()));
  button?.addEventListener('click', () => {
    const wantsDark = !isDark();
    const choice = wantsDark ? 'dark' : 'light';
    dataset.theme = wantsDark === system.matches ? '' : choice;
    show();
    localStorage.setItem(STORED, dataset.theme);
  });
  system.addEventListener('change', show);
  show();
}
