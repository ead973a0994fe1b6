import { shapeAt, shapeNumber } from '../rules/dealt-shapes';
import { blocksOut } from '../rules/lock';
import { type Piece, rotated } from '../rules/piece';
import { enteringPiece, raisedToFit } from '../rules/spawn-position';
import { MS, NEVER } from '../time';
import { takeFromQueue } from './dealing';
import type { SpawnEvent } from './events';
import { BUTTON, ROTATIONS } from './inputs';
import { levelByEntry } from './level-changes';
import { fall, putInPlay, rotate } from './moves';
import { fallSpeed } from './round-clock';
import { emit, type Match, type Seat, type SeatContext } from './state';
import { emptyWellInZen } from './zen';

export function topOut(context: SeatContext): void {
  const { match, seat } = context;
  if (seat.status === 'playing') seat.timePlayed += match.time - match.roundAt;
  seat.status = 'toppedOut';
  seat.outAt = match.time;
  emit(context, { kind: 'topOut' });
}

/** Puts a seat out at once, wherever its piece or its chain has got to. */
export function withdraw(context: SeatContext): void {
  const { seat } = context;
  seat.board = seat.chain?.settled ?? seat.board;
  seat.piece = seat.chain = null;
  seat.wakeAt = NEVER;
  topOut(context);
}

/** Where a new piece stands once it has been turned or raised as the rules say, before it is checked for room. */
function newPiece({ match, seat }: SeatContext, shape: number): Piece {
  const { rules } = match.setup;
  const piece = enteringPiece(rules, shapeAt(rules, shape), seat.entryRandom);
  const turned = rules.sampling.kind === 'arcade' ? withInitialTurn(seat, piece, seat.frames.pressed) : piece;
  return rules.entry.raises && seat.streak.combo > 0 ? raisedToFit(seat.board, turned) : turned;
}

/** A held turn button turns the piece once, without kicks. Anticlockwise wins. */
export function withInitialTurn({ repeat, board }: Seat, piece: Piece, pressed: number): Piece {
  const held = repeat.held | pressed;
  const rotation = held & BUTTON.ccw ? 'ccw' : held & BUTTON.cw ? 'cw' : null;
  const turned = rotation && rotated(board, piece, rotation);
  return turned?.kick === 0 ? turned.piece : piece;
}

function enter(context: SeatContext, shape: number): void {
  const { match, seat } = context;
  const { rules } = match.setup;
  const { repeat, handling } = seat;
  const piece = newPiece(context, shape);
  if (blocksOut(rules, seat.board, piece) && !emptyWellInZen(context)) {
    seat.piece = piece;
    topOut(context);
    return;
  }
  putInPlay(context, piece);
  if (context.events)
    emit(context, { kind: 'spawn', piece, board: seat.board, speed: fallSpeed(match, seat) });
  const early = handling.turnOnSpawn && ROTATIONS.find((rotation) => repeat.held & BUTTON[rotation]);
  if (early) rotate(context, early);
  if (rules.entry.falls) fall(context, 1, 0);
  repeat.softFrom = match.time + handling.cut * MS;
  repeat.shiftAt = Math.max(repeat.shiftAt, repeat.softFrom);
}

function swapWithHeld(context: SeatContext, shape: number): void {
  const { seat } = context;
  const next = seat.hold ?? takeFromQueue(context);
  seat.hold = shape;
  seat.holdUsed = true;
  emit(context, { kind: 'hold' });
  enter(context, next);
}

export function spawn(context: SeatContext): void {
  const { match, seat } = context;
  const shape = takeFromQueue(context);
  seat.holdUsed = false;
  if (seat.locks > 0) levelByEntry(context);
  const early = match.setup.rules.hold && seat.handling.holdOnSpawn && seat.repeat.held & BUTTON.hold;
  if (early) swapWithHeld(context, shape);
  else enter(context, shape);
}

/** The spawn event for a piece that entered before any listener was attached, such as a match's first. */
export const currentSpawnEvent = (match: Match, seat: Seat): SpawnEvent | null =>
  seat.piece && {
    kind: 'spawn',
    time: match.time,
    seat: seat.index,
    piece: seat.piece,
    board: seat.board,
    speed: fallSpeed(match, seat),
  };

export function hold(context: SeatContext): void {
  const { rules } = context.match.setup;
  const { piece, holdUsed } = context.seat;
  if (rules.hold && piece && !holdUsed) swapWithHeld(context, shapeNumber(rules, piece.shape));
}
