// From one piece's lock to the next piece's spawn: chain steps, rising garbage and the entry delay.
import { countGarbageRows } from '../rules/board';
import { overflows, resolveLock } from '../rules/lock';
import { awardsFor, streakAfter } from '../rules/scoring';
import { at, atOrLast } from '../util';
import { credit, levelByClock } from './awards';
import { refillDig, riseWaiting } from './garbage';
import { fallToRest } from './moves';
import { spawn, topOut } from './spawn';
import { report, type Chain, type Scene } from './state';
import { MS, NEVER } from './time';

export function hardDrop(scene: Scene): void {
  const { match, seat } = scene;
  // After a block-out the seat still shows the piece that could not enter.
  if (seat.status !== 'playing') return;
  const rows = fallToRest(scene, match.setup.rules.scoring.hardDrop);
  if (!seat.piece) return;
  report(scene, { kind: 'hardDrop', piece: seat.piece, rows });
  lock(scene, (seat.handling.dropGuard * MS) / 2);
}

/** Locks the piece where it stands, and ignores hard drops for `guard` µs. */
export function lock(scene: Scene, guard = scene.seat.handling.dropGuard * MS): void {
  const { match, seat } = scene;
  const { rules } = match.setup;
  const { pacing } = rules;
  const { piece, spin } = seat;
  if (!piece) return;
  const { placed, steps, toppedOut } = resolveLock(rules, seat.board, piece);
  seat.board = placed;
  seat.piece = null;
  seat.tally.pieces++;
  seat.repeat.dropFrom = match.time + guard;
  if (scene.events) report(scene, { kind: 'lock', piece, spin, chain: steps.map(({ rows }) => rows.length) });
  if (toppedOut) {
    topOut(scene);
    return;
  }

  const awards = awardsFor(rules, seat.streak, steps, spin);
  const { level } = seat.progress;
  seat.streak = streakAfter(seat.streak, steps, spin);
  if (pacing.kind === 'frames')
    seat.entryDelay = atOrLast(pacing.entryDelays, Math.max(0, piece.y)) * pacing.frame;
  if (steps.length > 0) {
    beginStep(scene, { steps, awards, level, index: 0, since: match.time, clearTime: clearTime(scene) });
    return;
  }
  for (const award of awards) credit(scene, award, [], level);
  riseWaiting(scene);
  awaitSpawn(scene);
}

function clearTime({ match }: Scene): number {
  const { pacing } = match.setup.rules;
  if (pacing.kind === 'free') return pacing.clearTime;
  const frame = Math.floor((match.time - match.roundAt) / pacing.frame);
  return at(pacing.clearDelays, frame % pacing.clearDelays.length) * pacing.frame;
}

function beginStep(scene: Scene, chain: Chain): void {
  const { match, seat } = scene;
  const { rules, mode } = match.setup;
  const step = at(chain.steps, chain.index);
  seat.chain = chain;
  credit(scene, at(chain.awards, chain.index), step.rows, chain.level);
  const cleared = mode.lines > 0 && seat.tally.lines >= mode.lines;
  const dug = mode.garbage > 0 && seat.toDig === 0 && countGarbageRows(step.after) === 0;
  if (cleared || dug) {
    finish(scene);
    return;
  }
  const settleTime = rules.pacing.kind === 'free' ? rules.pacing.settleTime : 0;
  wait(scene, chain.clearTime + step.longestFall * settleTime);
}

function awaitSpawn(scene: Scene): void {
  const { match, seat } = scene;
  refillDig(scene);
  levelByClock(scene);
  if (overflows(match.setup.rules, seat.board)) topOut(scene);
  else wait(scene, seat.entryDelay);
}

function wait(scene: Scene, duration: number): void {
  if (duration === 0) wake(scene);
  else scene.seat.wakeAt = scene.match.time + duration;
}

/** Ends the current chain step or entry delay. */
export function wake(scene: Scene): void {
  const { match, seat } = scene;
  const { chain } = seat;
  seat.wakeAt = NEVER;
  if (!chain) {
    spawn(scene);
    return;
  }
  const step = at(chain.steps, chain.index);
  seat.board = step.after;
  seat.chain = null;
  if (step.longestFall > 0) report(scene, { kind: 'settle', step });
  if (chain.index + 1 < chain.steps.length)
    beginStep(scene, { ...chain, index: chain.index + 1, since: match.time });
  else awaitSpawn(scene);
}

/** Runs any chain and entry delay through at once, for play that has no clock. */
export function skipWaiting(scene: Scene): void {
  while (scene.seat.wakeAt !== NEVER) wake(scene);
}

/** Ends a seat's game in success. A chain under way counts in full, and costs no time. */
export function finish(scene: Scene): void {
  const { seat } = scene;
  const { chain } = seat;
  chain?.steps.forEach((step, index) => {
    if (index > chain.index) credit(scene, at(chain.awards, index), step.rows, chain.level);
    seat.board = step.after;
  });
  seat.chain = null;
  seat.piece = null;
  seat.wakeAt = NEVER;
  seat.status = 'finished';
  report(scene, { kind: 'finish' });
}
