// What is printed on each control, for prompts.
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

const KEY_LABELS: Labels = { Escape: 'Esc', ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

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
  const words = code.replace(/^(Key|Digit)/, '').replace(/^(.+)(Left|Right)$/, '$2$1');
  return KEY_LABELS[code] ?? words.replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

function padLabel(control: string, family: Family): string {
  const [, stick, direction = ''] = /^(stick2?)-(\w+)$/.exec(control) ?? [];
  if (stick) return `${stick === 'stick' ? 'Stick' : 'Right stick'} ${ARROWS[direction] ?? ''}`;
  return PAD_LABELS[family][control] ?? ARROWS[control] ?? control.replace(/^b(?=\d)/, 'Button ');
}

export const labelOf = (device: Device, control: string, caps: KeyCaps): string =>
  device.kind === 'keyboard' ? keyLabel(control, caps) : padLabel(control, device.family);
