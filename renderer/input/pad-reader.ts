import type { Layout } from '../../shared/stored/bindings';
import { dropDiagonals, dropSpringBack, newFilterMemory } from './pad-filters';
import { newSignalMemory, readSignals, type RawPad } from './pad-signals';

export interface PadTuning {
  /** Null leaves every control with the name of its raw signal. */
  readonly layout: Layout | null;
  /** The travel, from 0 to 1, at which sticks and triggers press. */
  readonly threshold: number;
  readonly diagonalFilter: boolean;
}

export type PadReader = (pad: RawPad, tuning: PadTuning, time: number) => Set<string>;

/** Turns one pad's raw readings, in order, into the controls that it holds. */
export function createPadReader(): PadReader {
  const signals = newSignalMemory();
  const filters = newFilterMemory();
  return (pad, { layout, threshold, diagonalFilter }, time) => {
    readSignals(pad, layout, threshold, signals);
    const controls = new Map<string, number>();
    for (const [signal, travel] of signals.on) {
      // A spare button can still be bound by its number. A spare axis may be anything, so it is left out.
      const control = layout?.[signal] ?? (layout && !signal.startsWith('b') ? null : signal);
      if (control) controls.set(control, travel);
    }
    dropSpringBack(controls, time, filters);
    if (diagonalFilter) dropDiagonals(controls, time, filters);
    return new Set(controls.keys());
  };
}
