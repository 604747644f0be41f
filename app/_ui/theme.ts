import { remember } from './preferences';

/** Runs before the first paint, so that a dark screen never flashes white. */
export const THEME_SCRIPT = `{
  let chosen;
  try { chosen = localStorage.getItem('hexlinks:theme'); } catch {}
  document.documentElement.dataset.theme = chosen ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
}`;

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === 'dark' ? 'light' : 'dark';
  remember('theme', dataset.theme);
}
