import { progressAfter, type LevelProgress } from '../rules/levels';
import { QUAD, type Award } from '../rules/scoring';
import { sendAttack } from './garbage';
import { emit, type SeatContext } from './state';
import type { Tally } from './tally';

function addToTally(tally: Tally, award: Award): void {
  const { rows } = award;
  tally.lines += rows;
  tally.attack += award.attack;
  if (award.spin !== 'none') tally.spins++;
  if (rows === 0) return;
  tally[rows >= QUAD ? 'quads' : rows === 3 ? 'triples' : rows === 2 ? 'doubles' : 'singles']++;
  if (award.allClear) tally.allClears++;
  tally.longestChain = Math.max(tally.longestChain, award.step);
  tally.longestCombo = Math.max(tally.longestCombo, award.combo);
}

function setProgress(context: SeatContext, progress: LevelProgress): void {
  if (progress.level !== context.seat.progress.level) emit(context, { kind: 'level', level: progress.level });
  context.seat.progress = progress;
}

/** Applies an award for clearing `rows`, for a piece that locked at `level`. */
export function applyAward(context: SeatContext, award: Award, rows: readonly number[], level: number): void {
  const { seat, match } = context;
  const { rules, mode } = match.setup;
  emit(context, { kind: 'award', award, rows });
  addToTally(seat.tally, award);
  if (mode.levels === 'rules') setProgress(context, progressAfter(rules, seat.progress, award.rows));
  const multiplier = rules.scoring.multiplier === 'level-before' ? level : seat.progress.level + 1;
  seat.tally.score += award.points * multiplier;
  sendAttack(context, award.attack);
}

/** Where the mode raises the level with time, it does so between pieces. */
export function levelByClock(context: SeatContext): void {
  const { setup, time, roundAt } = context.match;
  const { levels, startLevel } = setup.mode;
  if (typeof levels !== 'number') return;
  setProgress(context, {
    ...context.seat.progress,
    level: startLevel + Math.floor((time - roundAt) / levels),
  });
}
