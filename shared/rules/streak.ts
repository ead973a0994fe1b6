// Combos and back to back: what earlier locks carry over to the next.
import type { ClearStep } from './clears';
import type { Ruleset } from './ruleset';
import type { Spin } from './spins';

export interface Streak {
  /** Clearing locks in a row, and the rows that they cleared. */
  readonly combo: number;
  readonly comboRows: number;
  /** Difficult clears since the last clear that was not. */
  readonly difficult: number;
}

export const NO_STREAK: Streak = { combo: 0, comboRows: 0, difficult: 0 };
export const QUAD = 4;

const isDifficult = ({ streaks }: Ruleset, { rows, after }: ClearStep, spin: Spin): boolean =>
  rows.length >= QUAD ||
  spin !== 'none' ||
  (streaks === 'quads-spins-and-all-clears' && after.rows.length === 0);

/** Only the first step of a chain counts. */
export function streakAfter(rules: Ruleset, streak: Streak, steps: readonly ClearStep[], spin: Spin): Streak {
  const first = steps[0];
  if (!first || rules.streaks === 'none')
    return streak.combo === 0 ? streak : { combo: 0, comboRows: 0, difficult: streak.difficult };
  return {
    combo: streak.combo + 1,
    comboRows: streak.comboRows + first.rows.length,
    difficult: isDifficult(rules, first, spin) ? streak.difficult + 1 : 0,
  };
}
