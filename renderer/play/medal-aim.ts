// The medal that a solo game is playing for.
import { rankedBy, resultValue } from '../../shared/engine/goals';
import type { Match } from '../../shared/engine/state';
import {
  type Medal,
  medalForValue,
  medalRank,
  type MedalTarget,
  medalTargets,
  nextTarget,
} from '../../shared/stored/medals';
import type { Table } from '../../shared/stored/score-tables';
import { MS } from '../../shared/time';
import { at } from '../../shared/util';

export interface MedalAim extends MedalTarget {
  /** `next` is better than any that the player holds. In a race too slow for that, `left` is the best that it can still earn. `won` is the top one. */
  readonly kind: 'next' | 'left' | 'won';
}

/** `held` is the best from earlier games. Null where there is none to earn, as under custom rules. */
export function medalAim(table: Table, held: Medal | null, { setup, seats, time }: Match): MedalAim | null {
  const by = rankedBy(setup.mode.goal);
  const { tally, progress } = at(seats, 0);
  const value = resultValue(by, {
    time: Math.floor(time / MS),
    tally,
    level: progress.level,
    finished: true,
  });
  const now = medalForValue(table, value);
  const targets = medalTargets(table);
  if (by === 'time') {
    const next = nextTarget(table, held);
    if (next && medalRank(now) > medalRank(held)) return { ...next, kind: 'next' };
    const left = targets.find(({ medal }) => medal === now);
    return left ? { ...left, kind: 'left' } : null;
  }
  const next = nextTarget(table, medalRank(now) > medalRank(held) ? now : held);
  const top = targets.at(-1);
  return next ? { ...next, kind: 'next' } : top ? { ...top, kind: 'won' } : null;
}
