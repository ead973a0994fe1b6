// The garbage that one step of a chain sends.
import { at, atOrLast } from '../util';
import { hasGarbage } from './board';
import { tableValue } from './clear-table';
import type { ClearStep } from './clears';
import type { Attack } from './scoring-schema';
import type { Spin } from './spins';
import { QUAD, type Streak } from './streak';

type Multiplied = Extract<Attack, { kind: 'multiplied' }>;

/** One step of a chain, with what led up to it. */
export interface Clear {
  readonly step: ClearStep;
  /** Its place in the chain, from 1. */
  readonly number: number;
  /** `none` after the first step. */
  readonly spin: Spin;
  /** The streak before and after it. After the first step, both are empty. */
  readonly before: Streak;
  readonly after: Streak;
}

/** The rows that ending a streak would send now, before any growth. */
export const surgeCharge = (attack: Attack, { difficult }: Streak): number =>
  attack.kind === 'multiplied' && difficult >= attack.surgeFrom ? difficult - 1 : 0;

const grown = ({ growth }: Multiplied, rows: number, seconds: number): number =>
  Math.floor((rows * (1000 + growth.perMille * Math.max(0, seconds - growth.after))) / 1000);

/** `seconds` is how long a Versus round has run, and 0 in any other mode. */
export const surgeOf = (attack: Attack, { before, after }: Clear, seconds: number): number =>
  attack.kind === 'multiplied' && after.difficult === 0
    ? grown(attack, surgeCharge(attack, before), seconds)
    : 0;

/** The size of each attack, in the order sent. Some may be 0. */
export function attacksOf(attack: Attack, clear: Clear, seconds: number): number[] {
  const { step, number, spin, before, after } = clear;
  const rows = step.rows.length;
  const base = tableValue(attack, rows, spin) + (after.difficult > 1 ? attack.backToBack : 0) + number - 1;
  const combo = after.combo > 0 ? atOrLast(attack.combo, before.combo) : 0;
  const allClear = step.after.rows.length === 0 ? atOrLast(attack.allClear, rows) : 0;
  if (attack.kind === 'added') return [base + combo + allClear];

  const surge = surgeOf(attack, clear, seconds);
  const third = Math.round(surge / 3);
  const digs =
    (rows >= QUAD || spin !== 'none') && step.rows.some((y) => hasGarbage(at(step.before.rows, y)));
  const itself = grown(attack, base > 0 ? (base * (before.combo + 4)) / 4 : combo, seconds);
  return [
    third,
    third,
    surge - 2 * third,
    itself + (digs ? attack.garbageClear : 0),
    grown(attack, allClear, seconds),
  ];
}
