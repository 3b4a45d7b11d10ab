// Light or dark: as the system has it, until the user chooses the other.

const THEME_KEY = 'entable.theme';

export function restoreTheme() {
  document.documentElement.style.colorScheme = localStorage.getItem(THEME_KEY) ?? '';
}

export function toggleTheme() {
  if (localStorage.getItem(THEME_KEY)) localStorage.removeItem(THEME_KEY);
  else localStorage.setItem(THEME_KEY, matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark');
  restoreTheme();
}
