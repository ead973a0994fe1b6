import type { Page } from '@playwright/test';
import type { PluggedPad, RawChange } from './pad-rig';

const STANDARD_BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  l1: 4,
  r1: 5,
  l2: 6,
  r2: 7,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export type PadButton = keyof typeof STANDARD_BUTTONS | number;

export interface PadOptions {
  id?: string;
  /** `standard` (the default), or empty for a layout that the browser does not know. */
  mapping?: string;
  /** How many buttons there are. */
  buttons?: number;
  /** Each axis's value at rest. */
  axes?: number[];
}

/** What it does not name stays as it is. */
export interface PadChange {
  buttons?: Partial<Record<PadButton, number | boolean>>;
  axes?: Record<number, number>;
}

export type Pad = ReturnType<typeof padControls>;

let nextKey = 0;

export function newPad(slot: number, options: PadOptions = {}): PluggedPad {
  const {
    id = 'Xbox 360 Controller (XInput STANDARD GAMEPAD)',
    mapping = 'standard',
    buttons = 17,
    axes = [0, 0, 0, 0],
  } = options;
  return { key: nextKey++, slot, state: { id, mapping, buttons: Array(buttons).fill(0), axes } };
}

function toRaw({ buttons = {}, axes = {} }: PadChange): RawChange {
  const indices: Record<string, number> = STANDARD_BUTTONS;
  const entries = Object.entries(buttons).map(([name, value]) => [indices[name] ?? name, Number(value)]);
  return { buttons: Object.fromEntries(entries), axes };
}

function setAll(names: PadButton[], value: number): PadChange {
  return { buttons: Object.fromEntries(names.map((name) => [name, value])) };
}

export function padControls(page: Page, pad: PluggedPad) {
  const { key } = pad;
  let { slot } = pad;

  /** Makes each change at its time, in milliseconds from the start, and never before the last was polled. */
  async function script(steps: [number, PadChange][]) {
    if (page.isClosed()) throw new Error('The game has closed.');
    const raw = steps.map(([time, change]): [number, RawChange] => [time, toRaw(change)]);
    try {
      await page.evaluate(({ key, raw }) => window.padRig.play(key, raw), { key, raw });
    } catch (error) {
      // A press may quit the game, which then polls no more.
      if (!page.isClosed()) throw error;
    }
  }

  const set = (change: PadChange) => script([[0, change]]);

  return {
    script,
    set,
    down: (...names: PadButton[]) => set(setAll(names, 1)),
    up: (...names: PadButton[]) => set(setAll(names, 0)),
    /** Presses and releases each in turn, inside the page, so that a slow test process cannot cause a repeat. */
    tap: (...names: PadButton[]) =>
      script(names.flatMap((name) => [1, 0].map((value): [number, PadChange] => [0, setAll([name], value)]))),
    unplug: () => page.evaluate((key) => window.padRig.unplug(key), key),
    /** Plugs the pad in at rest, by default where it last was. */
    plug(into = slot) {
      slot = into;
      return page.evaluate((pad) => window.padRig.plug(pad), { ...pad, slot });
    },
    rumbles: () => page.evaluate((key) => window.padRig.rumbles(key), key),
  };
}
