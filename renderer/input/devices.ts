// Keyboard and pads as one stream of changes to named controls. Nothing gets through to an unfocused window.
import { watchKeyboard } from './keyboard';
import { identifyPad, type PadModel } from './pad-layouts';
import { createPadReader, type PadReader, type PadTuning } from './pad-reader';
import { watchPads } from './pad-polling';

/** One connection of one pad: plugging it in again makes a new one. */
export interface Pad extends PadModel {
  readonly kind: 'pad';
  readonly slot: number;
  /** The model as identified before any setup. The mapping wizard changes `layout` and `family`. */
  readonly builtIn: PadModel;
  layout: PadModel['layout'];
  family: PadModel['family'];
}

export const KEYBOARD = { kind: 'keyboard', model: 'keyboard', name: 'Keyboard' } as const;
export type Device = Pad | typeof KEYBOARD;

/** False for a pad that has yet to be set up, or for another device that reports itself as a pad. */
export const isMapped = (device: Device): boolean => device.kind === 'keyboard' || device.layout !== null;

export interface InputChange {
  readonly device: Device;
  readonly held: ReadonlySet<string>;
  readonly pressed: readonly string[];
  readonly released: readonly string[];
  /** On the clock of `performance.now()`. */
  readonly time: number;
  /** Set when the pad has just connected or disconnected. */
  readonly plug?: 'in' | 'out';
}

export interface Devices {
  readonly pads: () => Pad[];
  readonly held: (device: Device) => ReadonlySet<string>;
  readonly focused: () => boolean;
  /** An observer receives every change, before any listener. Returns an unsubscribe function. */
  readonly observe: (observer: (change: InputChange) => void) => () => void;
  /** The newest listener is called first, and consumes a change by returning true. Returns an unsubscribe function. */
  readonly listen: (listener: (change: InputChange) => boolean) => () => void;
}

const NOTHING: ReadonlySet<string> = new Set();

function newPad(slot: number, raw: Gamepad): Pad {
  const builtIn = identifyPad(raw);
  return { ...builtIn, builtIn, kind: 'pad', slot };
}

export interface PadOwner {
  /** Called with a new pad before it is first read. */
  readonly onConnect: (pad: Pad) => void;
  readonly tuningOf: (pad: Pad) => Omit<PadTuning, 'layout'>;
}

export function watchDevices({ onConnect, tuningOf }: PadOwner): Devices {
  const slots = new Map<number, { readonly pad: Pad; readonly read: PadReader }>();
  const holding = new Map<Device, ReadonlySet<string>>();
  /** Controls that were down while the window was unfocused. They count again after a release. */
  const stale = new WeakMap<Device, ReadonlySet<string>>();
  let listeners: ((change: InputChange) => boolean)[] = [];
  const observers = new Set<(change: InputChange) => void>();
  let blurred = false;
  const focused = (): boolean => !blurred && document.hasFocus();
  const held = (device: Device): ReadonlySet<string> => holding.get(device) ?? NOTHING;

  function report(device: Device, down: ReadonlySet<string>, time: number, plug?: InputChange['plug']): void {
    const accepted = device.kind === 'keyboard' || focused();
    const ignored = new Set([...down].filter((control) => !accepted || stale.get(device)?.has(control)));
    const now = new Set([...down].filter((control) => !ignored.has(control)));
    const before = held(device);
    const pressed = [...now].filter((control) => !before.has(control));
    const released = [...before].filter((control) => !now.has(control));
    stale.set(device, ignored);
    if (plug === 'out') holding.delete(device);
    else holding.set(device, now);
    if (!plug && pressed.length + released.length === 0) return;
    const change: InputChange = { device, held: now, pressed, released, time, plug };
    for (const observer of observers) observer(change);
    listeners.some((listener) => listener(change));
  }

  addEventListener('focus', () => (blurred = false));
  addEventListener('blur', ({ timeStamp }) => {
    blurred = true;
    for (const { pad } of slots.values())
      report(pad, new Set([...held(pad), ...(stale.get(pad) ?? [])]), timeStamp);
  });
  watchKeyboard((down, time) => report(KEYBOARD, down, time));
  watchPads({
    read(slot, raw, time) {
      const known = slots.get(slot);
      const entry = known ?? { pad: newPad(slot, raw), read: createPadReader() };
      const { pad, read } = entry;
      if (!known) onConnect(pad);
      slots.set(slot, entry);
      report(pad, read(raw, { ...tuningOf(pad), layout: pad.layout }, time), time, known ? undefined : 'in');
    },
    gone(slot, time) {
      const entry = slots.get(slot);
      slots.delete(slot);
      if (entry) report(entry.pad, NOTHING, time, 'out');
    },
  });

  return {
    pads: () => [...slots.values()].map(({ pad }) => pad),
    held,
    focused,
    observe(observer) {
      observers.add(observer);
      return () => observers.delete(observer);
    },
    listen(listener) {
      listeners = [listener, ...listeners];
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
  };
}
