import { blocksOut } from '../rules/lock';
import { RANDOMIZERS } from '../rules/randomizers';
import { enteringPiece } from '../rules/spawn-position';
import { MS } from '../time';
import { at } from '../util';
import type { SpawnEvent } from './events';
import { BUTTON, ROTATIONS } from './inputs';
import { fall, putInPlay, rotate } from './moves';
import { emit, type Match, type Seat, type SeatContext } from './state';

export function topOut(context: SeatContext): void {
  context.seat.status = 'toppedOut';
  emit(context, { kind: 'topOut' });
}

/** Keeps the queue long enough for the next piece and its previews, plus always one for a re-roll to compare with. */
export function refillQueue({ match, seat }: SeatContext): void {
  const { randomizer, shapes, previews } = match.setup.rules;
  while (seat.queue.length < previews + 2) {
    const more = RANDOMIZERS[randomizer](seat.pieceRandom, shapes.length, seat.queue.at(-1) ?? -1);
    seat.queue = seat.queue.concat(more);
  }
}

function deal(context: SeatContext): number {
  refillQueue(context);
  const { queue } = context.seat;
  context.seat.queue = queue.slice(1);
  return at(queue, 0);
}

function enter(context: SeatContext, shape: number): void {
  const { match, seat } = context;
  const { rules } = match.setup;
  const { repeat, handling } = seat;
  const piece = enteringPiece(rules, at(rules.shapes, shape), seat.entryRandom);
  if (blocksOut(rules, seat.board, piece)) {
    seat.piece = piece;
    topOut(context);
    return;
  }
  putInPlay(context, piece);
  emit(context, { kind: 'spawn', piece, board: seat.board, level: seat.progress.level });
  const early = handling.turnOnSpawn && ROTATIONS.find((rotation) => repeat.held & BUTTON[rotation]);
  if (early) rotate(context, early);
  if (rules.entry.falls) fall(context, 1, 0);
  repeat.softFrom = match.time + handling.cut * MS;
  repeat.shiftAt = Math.max(repeat.shiftAt, repeat.softFrom);
}

function swapWithHeld(context: SeatContext, shape: number): void {
  const { seat } = context;
  const next = seat.hold ?? deal(context);
  seat.hold = shape;
  seat.holdUsed = true;
  emit(context, { kind: 'hold' });
  enter(context, next);
}

export function spawn(context: SeatContext): void {
  const { match, seat } = context;
  const shape = deal(context);
  seat.holdUsed = false;
  const early = match.setup.rules.hold && seat.handling.holdOnSpawn && seat.repeat.held & BUTTON.hold;
  if (early) swapWithHeld(context, shape);
  else enter(context, shape);
}

/** The spawn event for a piece that entered before any listener was attached, such as a match's first. */
export const currentSpawnEvent = (
  { time }: Match,
  { index, piece, board, progress }: Seat,
): SpawnEvent | null => piece && { kind: 'spawn', time, seat: index, piece, board, level: progress.level };

export function hold(context: SeatContext): void {
  const { rules } = context.match.setup;
  const { piece, holdUsed } = context.seat;
  if (rules.hold && piece && !holdUsed) swapWithHeld(context, rules.shapes.indexOf(piece.shape));
}
