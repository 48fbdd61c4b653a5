// Applies the theme, the palette and the animation speed to the page.
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { settings } from './storage/settings.js';

const TEMPOS = { slow: 1.7, normal: 1, fast: 0.5, off: 0 };
const PAGE_COLOURS = { light: '#f6efe2', dark: '#151d1f' };

function watchMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

const prefersStillness = watchMedia('(prefers-reduced-motion: reduce)');
const prefersDark = watchMedia('(prefers-color-scheme: dark)');

/** What every animation's duration is multiplied by; 0 when there should be none. */
export const tempo = computed(() => (prefersStillness.value ? 0 : TEMPOS[settings.value.speed]));

export function followAppearance(): void {
  effect(() => {
    const { theme, palette } = settings.value;
    const root = document.documentElement;
    const system = prefersDark.value ? 'dark' : 'light';
    root.dataset['theme'] = theme;
    root.dataset['palette'] = palette;
    root.style.setProperty('--tempo', String(tempo.value));
    document
      .querySelector('meta[name=theme-color]')
      ?.setAttribute('content', PAGE_COLOURS[theme === 'system' ? system : theme]);
  });
}
