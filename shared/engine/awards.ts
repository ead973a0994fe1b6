import { progressAfter, type Progress } from '../rules/levels';
import { QUAD, type Award } from '../rules/scoring';
import { sendAttack } from './garbage';
import { report, type Scene, type Tally } from './state';

function count(tally: Tally, award: Award): void {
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

function setProgress(scene: Scene, progress: Progress): void {
  if (progress.level !== scene.seat.progress.level) report(scene, { kind: 'level', level: progress.level });
  scene.seat.progress = progress;
}

/** Books an award for clearing `rows`, for a piece that locked at `level`. */
export function credit(scene: Scene, award: Award, rows: readonly number[], level: number): void {
  const { seat, match } = scene;
  const { rules, mode } = match.setup;
  report(scene, { kind: 'award', award, rows });
  count(seat.tally, award);
  if (mode.levels === 'rules') setProgress(scene, progressAfter(rules, seat.progress, award.rows));
  const multiplier = rules.scoring.multiplier === 'level-before' ? level : seat.progress.level + 1;
  seat.tally.score += award.points * multiplier;
  sendAttack(scene, award.attack);
}

/** Where the mode raises the level with time, it does so between pieces. */
export function levelByClock(scene: Scene): void {
  const { setup, time, roundAt } = scene.match;
  const { levels, startLevel } = setup.mode;
  if (typeof levels !== 'number') return;
  setProgress(scene, { ...scene.seat.progress, level: startLevel + Math.floor((time - roundAt) / levels) });
}
