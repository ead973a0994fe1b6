import type { DeviceReports } from './devices';

/** In a text field these keys still control the menu; every other key goes to the field. */
const LEAVES_TEXT = new Set(['ArrowUp', 'ArrowDown', 'Enter', 'NumpadEnter', 'Escape']);

function isForPage(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  if (!(event.target instanceof HTMLInputElement)) return false;
  return event.isComposing || event.key === 'Process' || !LEAVES_TEXT.has(event.code);
}

/** With Ctrl or Cmd, the letter is the one on the key, or under a layout that is not Latin, the one at its place. */
function shortcutOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string | undefined {
  if (code === 'F11') return code;
  // Windows reports AltGr as Ctrl and Alt.
  if (altKey) return code.endsWith('Enter') ? 'Alt+Enter' : undefined;
  const letter = (/^([a-z])$/i.exec(key) ?? /^Key(.)$/.exec(code))?.[1];
  return letter && (ctrlKey || metaKey) ? `Control+${letter.toUpperCase()}` : undefined;
}

/** Reports the physical keys that are down, so layout, Caps Lock and input method make no difference. */
export function watchKeyboard({ keys: report, shortcut }: Pick<DeviceReports, 'keys' | 'shortcut'>): void {
  const held = new Set<string>();
  addEventListener('keydown', (event) => {
    const name = event.repeat ? undefined : shortcutOf(event);
    if (name && shortcut(name)) {
      event.preventDefault();
      return;
    }
    if (isForPage(event) || !event.code) return;
    if (event.code !== 'Tab' || !document.activeElement?.closest('[data-menu]')) event.preventDefault();
    if (event.repeat) return;
    // A second press with no release between means that the release was delivered elsewhere.
    if (held.delete(event.code)) report(held, event.timeStamp);
    report(held.add(event.code), event.timeStamp);
  });
  addEventListener('keyup', (event) => {
    // macOS swallows the release of any key while Cmd is down.
    if (event.key === 'Meta') held.clear();
    held.delete(event.code);
    report(held, event.timeStamp);
  });
  addEventListener('blur', () => held.clear());
}
