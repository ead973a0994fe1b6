import { type NetworkMatch, timeAt } from '../../shared/network/network-match';
import { MS } from '../../shared/time';

/** A gap this long between two readings means that the machine stalled or slept. */
const STALL_MS = 1000;

export interface Clock {
  /** The match time, in whole ms as µs, of a moment on the clock of `performance.now()`. */
  readonly timeAt: (stamp: number) => number;
  /** Whether there has been a stall, of at least `ms`, since this was last asked. */
  readonly stalled: (ms?: number) => boolean;
}

/** It is set by the host, and never stops. */
export const networkClock = (match: NetworkMatch): Clock => ({
  timeAt: (stamp) => timeAt(match, stamp),
  stalled: () => false,
});

/** A clock that reads `from` now. Times are whole milliseconds, which keeps replays small. */
export function startClock(from: number): Clock {
  const origin = performance.now() - from / MS;
  // On some systems `performance.now()` stops during sleep; `Date.now()` does not.
  let last = { steady: performance.now(), wall: Date.now() };
  return {
    timeAt: (stamp) => Math.floor(stamp - origin) * MS,
    stalled(ms = STALL_MS) {
      const before = last;
      last = { steady: performance.now(), wall: Date.now() };
      return Math.max(last.steady - before.steady, last.wall - before.wall) > ms;
    },
  };
}
