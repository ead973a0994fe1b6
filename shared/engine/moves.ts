import { canMove, dropDistance, lowestRow, moved, type Piece, rotated, slideDistance } from '../rules/piece';
import type { Rotation } from '../rules/ruleset';
import { spinOf } from '../rules/spins';
import { NEVER, NEVER_FALLS } from '../time';
import { isPractice } from './goals';
import { helpedWait } from './help';
import { emit, type SeatContext } from './state';

/**
 * Upward kicks allowed since the lowest row: one for each run of the lock delay. Without a limit, a piece could
 * hover on kicks and never lock. With it, a piece that gets no lower locks within 58 s at a second a row.
 */
const MAX_UPWARD_KICKS = 16;

/** Makes `piece` the active piece, and starts, restarts or stops the lock delay to match. */
function setPiece({ match, seat }: SeatContext, piece: Piece, byPlayer: boolean): void {
  const { locking } = match.setup.rules;
  seat.piece = piece;
  const lowest = lowestRow(piece);
  if (lowest < seat.lowest) {
    seat.lowest = lowest;
    seat.resets = seat.upwardKicks = 0;
    seat.lockAt = NEVER;
  }
  if (locking.kind !== 'delay') return;
  if (byPlayer && seat.lockAt !== NEVER && seat.resets < locking.resets) {
    seat.resets++;
    seat.lockAt = NEVER;
  }
  if (seat.resting) seat.fellAt = match.time;
  seat.resting = !canMove(seat.board, piece, 0, -1);
  if (seat.resting && seat.lockAt === NEVER)
    seat.lockAt = match.time + (seat.gravity ? helpedWait(seat.help, locking.delay) : NEVER_FALLS);
}

/** Puts a new piece in play exactly where it is. */
export function putInPlay(context: SeatContext, piece: Piece): void {
  const { match, seat } = context;
  seat.spin = 'none';
  seat.fellAt = match.time;
  seat.lowest = seat.board.ceiling;
  seat.frames.entering = true;
  setPiece(context, piece, false);
}

/** After the stack has risen a row, lifts the piece with it if it must. False if there is no room for that. */
export function liftPiece(context: SeatContext): boolean {
  const { seat } = context;
  if (!seat.piece) return true;
  const rows = [0, 1].find((dy) => seat.piece && canMove(seat.board, seat.piece, 0, dy));
  if (rows === undefined) return false;
  if (rows === 0) seat.spin = 'none';
  seat.lowest += rows;
  setPiece(context, moved(seat.piece, 0, rows), false);
  return true;
}

/** Only Practice can turn gravity off. The piece's timers start afresh where it stands. */
export function setGravity(context: SeatContext, gravity: boolean): void {
  const { match, seat } = context;
  if (!isPractice(match.setup.mode)) return;
  seat.gravity = gravity;
  seat.fellAt = match.time;
  seat.lockAt = NEVER;
  seat.frames.restFrames = 0;
  if (seat.piece) setPiece(context, seat.piece, false);
}

/** Moves sideways by up to `most` columns, which counts as one move. */
export function shift(context: SeatContext, direction: number, most = 1): boolean {
  const { piece, board } = context.seat;
  if (!piece) return false;
  const columns = slideDistance(board, piece, direction, most);
  if (columns === 0) return false;
  context.seat.spin = 'none';
  setPiece(context, moved(piece, direction * columns, 0), true);
  emit(context, { kind: 'shift' });
  return true;
}

export function rotate(context: SeatContext, rotation: Rotation): void {
  const { seat } = context;
  const turned = seat.piece && rotated(seat.board, seat.piece, rotation);
  if (!seat.piece || !turned) return;
  if (turned.piece.y > seat.piece.y && ++seat.upwardKicks > MAX_UPWARD_KICKS) return;
  seat.spin = spinOf(seat.board, turned, rotation);
  setPiece(context, turned.piece, true);
  emit(context, { kind: 'rotate', spin: seat.spin });
}

/** Falls by up to `most` rows, scoring `points` for each, and returns how many it fell. */
export function fall(context: SeatContext, most: number, points: number): number {
  const { match, seat } = context;
  const { piece, board } = seat;
  if (!piece || !canMove(board, piece, 0, -1)) return 0;
  const rows = most === 1 ? 1 : Math.min(most, dropDistance(board, piece));
  seat.spin = 'none';
  seat.fellAt = match.time;
  seat.tally.score += rows * points;
  setPiece(context, moved(piece, 0, -rows), false);
  return rows;
}

export const fallToRest = (context: SeatContext, points: number): number =>
  fall(context, context.seat.board.ceiling, points);
