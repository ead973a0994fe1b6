import { atOrLast } from '../util';
import type { ClearStep } from './clears';
import type { ClearTable, Ruleset } from './ruleset';
import type { Spin } from './spins';

/** What earlier locks carry over to the next. */
export interface Streak {
  /** Clearing locks in a row. */
  readonly combo: number;
  /** Whether the last clear was a difficult one. */
  readonly difficult: boolean;
}

export const NO_STREAK: Streak = { combo: 0, difficult: false };
export const QUAD = 4;

/** What one step of a chain earns. A spin that clears nothing earns one of these too. */
export interface Award {
  /** The step's place in its chain, from 1. */
  readonly step: number;
  readonly rows: number;
  readonly spin: Spin;
  /** Clearing locks in a row, this one included; 0 after the first step. */
  readonly combo: number;
  readonly backToBack: boolean;
  readonly allClear: boolean;
  /** Before the level multiplies them. */
  readonly points: number;
  readonly attack: number;
}

function valueOf(table: ClearTable, rows: number, spin: Spin): number {
  const special = spin === 'mini' ? table.mini[rows] : spin === 'full' ? table.spin[rows] : undefined;
  return special ?? atOrLast(table.rows, rows) + Math.max(0, rows - table.rows.length + 1) * table.extraRow;
}

const isDifficult = (rows: number, spin: Spin): boolean => rows >= QUAD || (rows > 0 && spin !== 'none');

export function streakAfter(streak: Streak, steps: readonly ClearStep[], spin: Spin): Streak {
  const first = steps[0];
  if (first) return { combo: streak.combo + 1, difficult: isDifficult(first.rows.length, spin) };
  return streak.combo === 0 ? streak : { combo: 0, difficult: streak.difficult };
}

/** One award for each step. Spins, combos and back to back go by the first. */
export function awardsFor(rules: Ruleset, streak: Streak, steps: readonly ClearStep[], spin: Spin): Award[] {
  const { scoring, attack } = rules;
  const plain = { spin: 'none', combo: 0, backToBack: false, allClear: false } as const;
  const first = steps[0];
  if (!first) {
    if (spin === 'none') return [];
    return [{ ...plain, step: 1, rows: 0, spin, points: valueOf(scoring, 0, spin), attack: 0 }];
  }
  const backToBack = streak.difficult && isDifficult(first.rows.length, spin);

  const opening = (rows: number): Award => {
    const points = Math.floor(
      (valueOf(scoring, rows, spin) * (backToBack ? scoring.backToBackPercent : 100)) / 100,
    );
    const bonus = (backToBack ? attack.backToBack : 0) + atOrLast(attack.combo, streak.combo);
    return {
      step: 1,
      rows,
      spin,
      combo: streak.combo + 1,
      backToBack,
      allClear: false,
      points: points + scoring.combo * streak.combo,
      attack: valueOf(attack, rows, spin) + bonus,
    };
  };
  const following = (rows: number, step: number): Award => ({
    ...plain,
    step,
    rows,
    points: step * valueOf(scoring, rows, 'none'),
    attack: valueOf(attack, rows, 'none') + step - 1,
  });
  const emptying = (award: Award): Award => {
    const doubled = backToBack && award.rows >= QUAD;
    return {
      ...award,
      allClear: true,
      points: award.points + (doubled ? scoring.backToBackAllClear : atOrLast(scoring.allClear, award.rows)),
      attack: award.attack + atOrLast(attack.allClear, award.rows),
    };
  };

  return steps.map(({ rows, after }, index) => {
    const award = index === 0 ? opening(rows.length) : following(rows.length, index + 1);
    return after.rows.length === 0 ? emptying(award) : award;
  });
}
