// What is printed on each control, for prompts.
import { type Message, msg, t } from '../../shared/messages/translate';
import type { Family } from '../../shared/stored/bindings';
import type { Device } from './devices';

type Labels = Readonly<Record<string, string>>;

const ARROWS: Labels = { up: '↑', down: '↓', left: '←', right: '→' };

const PAD_LABELS: Readonly<Record<Family, Labels>> = {
  xbox: {
    south: 'A',
    east: 'B',
    west: 'X',
    north: 'Y',
    l1: 'LB',
    r1: 'RB',
    l2: 'LT',
    r2: 'RT',
    select: 'View',
    start: '≡',
    l3: 'LS',
    r3: 'RS',
  },
  playstation: {
    south: '✕',
    east: '○',
    west: '□',
    north: '△',
    l1: 'L1',
    r1: 'R1',
    l2: 'L2',
    r2: 'R2',
    select: 'Create',
    start: 'Options',
    l3: 'L3',
    r3: 'R3',
  },
  nintendo: {
    south: 'B',
    east: 'A',
    west: 'Y',
    north: 'X',
    l1: 'L',
    r1: 'R',
    l2: 'ZL',
    r2: 'ZR',
    select: '−',
    start: '+',
    l3: 'LS',
    r3: 'RS',
  },
};

const ARROW_KEYS: Labels = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** What a US keyboard has, for when the layout is unknown. The keys of the number pad go by their ending. */
const KEY_SIGNS: Labels = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

const KEY_NAMES: Readonly<Record<string, Message>> = {
  Escape: msg('Esc'),
  Space: msg('Space'),
  Enter: msg('Enter'),
  Tab: msg('Tab'),
  Backspace: msg('Backspace'),
  Delete: msg('Del'),
  Insert: msg('Ins'),
  Home: msg('Home key'),
  End: msg('End key'),
  PageUp: msg('Page Up'),
  PageDown: msg('Page Down'),
  CapsLock: msg('Caps Lock'),
  NumLock: msg('Num Lock'),
  ScrollLock: msg('Scroll Lock'),
  PrintScreen: msg('Print Screen'),
  Pause: msg('Pause key'),
  ContextMenu: msg('Menu key'),
  ShiftLeft: msg('Left Shift'),
  ShiftRight: msg('Right Shift'),
  ControlLeft: msg('Left Ctrl'),
  ControlRight: msg('Right Ctrl'),
  AltLeft: msg('Left Alt'),
  AltRight: msg('Right Alt'),
  NumpadEnter: msg('Numpad Enter'),
};

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap: () => Promise<ReadonlyMap<string, string>> };
  }
}

/** The character on each key, by its code, in the layout in use. */
export type KeyCaps = ReadonlyMap<string, string>;

/** No event reports a layout change, so the layout is reread on focus, and when a key types an unexpected character. */
export function watchKeyCaps(report: (caps: KeyCaps) => void): void {
  let caps = new Map<string, string>();
  /** The browser describes a Latin layout wherever one is installed. What keys really type overrides that. */
  let typed = new Map<string, string>();
  async function read(): Promise<void> {
    caps = new Map([...((await navigator.keyboard?.getLayoutMap().catch(() => [])) ?? []), ...typed]);
    report(caps);
  }
  addEventListener('focus', () => void read());
  addEventListener('keydown', ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
    const plain = key.length === 1 && caps.has(code) && !(shiftKey || altKey || ctrlKey || metaKey);
    if (!plain || caps.get(code) === key.toLowerCase()) return;
    if (typed.has(code)) typed = new Map();
    typed.set(code, key.toLowerCase());
    void read();
  });
  void read();
}

function keyLabel(code: string, caps: KeyCaps): string {
  const cap = caps.get(code)?.trim();
  // ß would become SS.
  if (cap) return cap.toUpperCase().length === cap.length ? cap.toUpperCase() : cap;
  const name = KEY_NAMES[code];
  if (name) return t(name);
  const key = code.replace(/^(Key|Digit|Numpad)/, '');
  const sign = ARROW_KEYS[key] ?? KEY_SIGNS[key] ?? key;
  return /^Numpad./.test(code) ? t('Numpad {key}', { key: sign }) : sign;
}

function padLabel(control: string, family: Family): string {
  const [, stick, direction = ''] = /^(stick2?)-(\w+)$/.exec(control) ?? [];
  const arrow = ARROWS[direction] ?? '';
  if (stick) return t(stick === 'stick' ? 'Stick {arrow}' : 'Right stick {arrow}', { arrow });
  if (/^b\d/.test(control)) return t('Button {number}', { number: control.slice(1) });
  return PAD_LABELS[family][control] ?? ARROWS[control] ?? control;
}

export const labelOf = (device: Device, control: string, caps: KeyCaps): string =>
  device.kind === 'keyboard' ? keyLabel(control, caps) : padLabel(control, device.family);
