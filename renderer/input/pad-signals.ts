// A pad's raw numbers as signals that are on or off: `b3` is a button, `a1+` and `a1-` are the ends of an
// axis, `t4` is an axis used as a trigger, and `h9-up` is one direction of a hat.
import type { Layout } from '../../shared/stored/bindings';

export interface RawPad {
  readonly buttons: readonly { readonly value: number; readonly pressed: boolean }[];
  readonly axes: readonly number[];
}

export interface SignalMemory {
  /** The signals that are on, with how far each is pushed. */
  on: ReadonlyMap<string, number>;
  /** Axes that have been seen near their centre. Any other axis is stuck, or is not a stick. */
  readonly centred: Set<number>;
  /** Axes that have read outside −1 to 1, which only a centred hat does. On macOS it may rest below −1. */
  readonly hats: Set<number>;
  /** The axes as first read. */
  first: readonly number[] | null;
  /** On a pad with no layout, the axes that were at their low end when first read, as a trigger is at rest. */
  triggers: boolean[] | null;
}

export const newSignalMemory = (): SignalMemory => ({
  on: new Map(),
  centred: new Set(),
  hats: new Set(),
  first: null,
  triggers: null,
});

/** A signal goes off at this share of the travel at which it came on. */
const RELEASE = 0.7;
const HAT_REST = 1.1;
const HAT_EIGHTHS = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

/** −1 is up, with 2/7 more for each eighth clockwise. Exactly 0 means no data. */
const hatDirections = (value: number): readonly string[] =>
  value === 0 ? [] : (HAT_EIGHTHS[Math.round((value + 1) * 3.5)] ?? []);

/** Updates `memory.on`. `threshold` is the travel, from 0 to 1, at which a signal comes on. */
export function readSignals(
  pad: RawPad,
  layout: Layout | null,
  threshold: number,
  memory: SignalMemory,
): void {
  const on = new Map<string, number>();
  const sense = (signal: string, travel: number): void => {
    if (memory.on.has(signal) ? travel > threshold * RELEASE : travel >= threshold) on.set(signal, travel);
  };
  const pointHat = (index: number, value: number): void => {
    for (const direction of hatDirections(value)) on.set(`h${index}-${direction}`, 1);
  };
  const pushAxis = (index: number, value: number): void => {
    sense(`a${index}+`, value);
    sense(`a${index}-`, -value);
  };
  const first = (memory.first ??= [...pad.axes]);
  // The first two axes are a stick or a d-pad, which may be held because it was used to wake the pad.
  const triggers = (memory.triggers ??= pad.axes.map((value, index) => index > 1 && value === -1));
  pad.buttons.forEach(({ value, pressed }, index) => sense(`b${index}`, value === 0 && pressed ? 1 : value));
  pad.axes.forEach((value, index) => {
    // A d-pad that was held to wake the pad goes back to exactly 0, where no trigger rests.
    if (value === 0) triggers[index] = false;
    // Only once it rests is such an axis known to have been held. Its press is reported then, to offer the wizard.
    const woke = layout ? 0 : (first[index] ?? 0);
    if (Math.abs(value) > HAT_REST && !memory.hats.has(index)) {
      memory.hats.add(index);
      pointHat(index, woke);
    }
    if (Math.abs(value) < threshold && !memory.centred.has(index)) {
      memory.centred.add(index);
      if (!triggers[index] && !memory.hats.has(index)) pushAxis(index, woke);
    }
    if (memory.hats.has(index) || layout?.[`h${index}-up`]) {
      pointHat(index, value);
    } else if (layout ? layout[`t${index}`] : triggers[index]) {
      // A trigger rests at −1, but reads exactly 0 until it is first touched.
      if (value !== 0 || memory.on.has(`t${index}`)) sense(`t${index}`, (value + 1) / 2);
    } else if (memory.centred.has(index)) {
      pushAxis(index, value);
    }
  });
  memory.on = on;
}
