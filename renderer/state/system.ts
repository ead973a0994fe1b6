// What the window and the operating system report.
import { signal } from '@preact/signals';
import type { SettingsStore } from './settings';

export interface SystemStore {
  readonly focused: boolean;
  /** From the player's setting, which by default follows the system's. */
  readonly reducedMotion: boolean;
}

export function createSystemStore(settings: SettingsStore): SystemStore {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const systemReducesMotion = signal(query.matches);
  const focused = signal(document.hasFocus());
  query.addEventListener('change', ({ matches }) => (systemReducesMotion.value = matches));
  for (const name of ['focus', 'blur']) addEventListener(name, () => (focused.value = name === 'focus'));
  return {
    get focused() {
      return focused.value;
    },
    get reducedMotion() {
      const { motion } = settings.value.display;
      return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
    },
  };
}
