import { atOrLast } from '../util';
import { attacksOf, type Clear, surgeOf } from './attack';
import { tableValue } from './clear-table';
import { type ClearStep, countCellsGone } from './clears';
import type { Ruleset } from './ruleset';
import type { Scoring } from './scoring-schema';
import type { Spin } from './spins';
import { NO_STREAK, QUAD, type Streak, streakAfter } from './streak';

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
  /** The rows of each attack, their sum, and how many of them are a surge. */
  readonly attacks: readonly number[];
  readonly attack: number;
  readonly surge: number;
}

function pointsOf(scoring: Scoring, { step, number, spin, before, after }: Clear): number {
  const rows = step.rows.length;
  const backToBack = after.difficult > 1;
  const value = Math.floor(
    (tableValue(scoring, rows, spin) * (backToBack ? scoring.backToBackPercent : 100)) / 100,
  );
  const combo = scoring.comboMultiplies ? 1 + 2 * (after.comboRows - after.combo) : 1;
  const points =
    number * (value + scoring.cell * countCellsGone(step)) * combo + scoring.combo * before.combo;
  if (step.after.rows.length > 0) return points;
  const bonus = backToBack && rows >= QUAD ? scoring.backToBackAllClear : atOrLast(scoring.allClear, rows);
  return points * scoring.allClearFactor + bonus;
}

function awardOf({ scoring, attack }: Ruleset, clear: Clear, seconds: number): Award {
  const { step, number, spin, after } = clear;
  const attacks = attacksOf(attack, clear, seconds).filter((rows) => rows > 0);
  return {
    step: number,
    rows: step.rows.length,
    spin,
    combo: after.combo,
    backToBack: after.difficult > 1,
    allClear: step.after.rows.length === 0,
    points: pointsOf(scoring, clear),
    attacks,
    attack: attacks.reduce((sum, rows) => sum + rows, 0),
    surge: surgeOf(attack, clear, seconds),
  };
}

const NO_CLEAR = {
  step: 1,
  rows: 0,
  combo: 0,
  backToBack: false,
  allClear: false,
  attacks: [],
  attack: 0,
  surge: 0,
};

/**
 * One award for each step. Spins, combos and back to back go by the first.
 * `seconds` is how long a Versus round has run, and 0 in any other mode.
 */
export function awardsFor(
  rules: Ruleset,
  streak: Streak,
  steps: readonly ClearStep[],
  spin: Spin,
  seconds = 0,
): Award[] {
  if (steps.length === 0)
    return spin === 'none' ? [] : [{ ...NO_CLEAR, spin, points: tableValue(rules.scoring, 0, spin) }];
  return steps.map((step, index) => {
    const clear: Clear =
      index === 0
        ? { step, number: 1, spin, before: streak, after: streakAfter(rules, streak, steps, spin) }
        : { step, number: index + 1, spin: 'none', before: NO_STREAK, after: NO_STREAK };
    return awardOf(rules, clear, seconds);
  });
}
