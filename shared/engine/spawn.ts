import { enteringPiece } from '../rules/spawn-position';
import { blocksOut } from '../rules/lock';
import { RANDOMIZERS } from '../rules/randomizers';
import { at } from '../util';
import type { SpawnEvent } from './events';
import { BUTTON, ROTATIONS } from './inputs';
import { fall, putInPlay, turn } from './moves';
import { report, type Match, type Scene, type Seat } from './state';
import { MS } from './time';

export function topOut(scene: Scene): void {
  scene.seat.status = 'toppedOut';
  report(scene, { kind: 'topOut' });
}

/** Keeps enough dealt for the next piece and the previews after it, and always one to re-roll against. */
export function stockQueue({ match, seat }: Scene): void {
  const { randomizer, shapes, previews } = match.setup.rules;
  while (seat.queue.length < previews + 2) {
    const more = RANDOMIZERS[randomizer](seat.pieceRandom, shapes.length, seat.queue.at(-1) ?? -1);
    seat.queue = seat.queue.concat(more);
  }
}

function deal(scene: Scene): number {
  stockQueue(scene);
  const { queue } = scene.seat;
  scene.seat.queue = queue.slice(1);
  return at(queue, 0);
}

function enter(scene: Scene, shape: number): void {
  const { match, seat } = scene;
  const { rules } = match.setup;
  const { repeat, handling } = seat;
  const piece = enteringPiece(rules, at(rules.shapes, shape), seat.entryRandom);
  if (blocksOut(rules, seat.board, piece)) {
    seat.piece = piece;
    topOut(scene);
    return;
  }
  putInPlay(scene, piece);
  report(scene, { kind: 'spawn', piece, board: seat.board, level: seat.progress.level });
  const early = handling.turnOnSpawn && ROTATIONS.find((rotation) => repeat.held & BUTTON[rotation]);
  if (early) turn(scene, early);
  if (rules.entry.falls) fall(scene, 1, 0);
  repeat.softFrom = match.time + handling.cut * MS;
  repeat.shiftAt = Math.max(repeat.shiftAt, repeat.softFrom);
}

function swapWithHeld(scene: Scene, shape: number): void {
  const { seat } = scene;
  const next = seat.hold ?? deal(scene);
  seat.hold = shape;
  seat.holdUsed = true;
  report(scene, { kind: 'hold' });
  enter(scene, next);
}

export function spawn(scene: Scene): void {
  const { match, seat } = scene;
  const shape = deal(scene);
  seat.holdUsed = false;
  const early = match.setup.rules.hold && seat.handling.holdOnSpawn && seat.repeat.held & BUTTON.hold;
  if (early) swapWithHeld(scene, shape);
  else enter(scene, shape);
}

/** The event for a piece that entered with no one listening, as a new match's first does. */
export const spawnAsItStands = (
  { time }: Match,
  { index, piece, board, progress }: Seat,
): SpawnEvent | null => piece && { kind: 'spawn', time, seat: index, piece, board, level: progress.level };

export function hold(scene: Scene): void {
  const { rules } = scene.match.setup;
  const { piece, holdUsed } = scene.seat;
  if (rules.hold && piece && !holdUsed) swapWithHeld(scene, rules.shapes.indexOf(piece.shape));
}
