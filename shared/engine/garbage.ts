import { cellAt, countGarbageRows, raise } from '../rules/board';
import { roll } from '../rules/random';
import { NEVER } from '../time';
import { at, range } from '../util';
import { emit, type Match, type Seat, type SeatContext, type WaitingGarbage } from './state';

const MAX_ROWS_AT_ONCE = 8;
const MAX_DIG_ROWS_SHOWN = 10;

/** Takes up to `most` rows that are ready by `time` off the front of the waiting garbage, as their holes. */
function take(seat: Seat, most: number, time: number): number[] {
  const holes: number[] = [];
  const left: WaitingGarbage[] = [];
  for (const attack of seat.waiting) {
    const rows = attack.readyAt <= time ? Math.min(attack.rows, most - holes.length) : 0;
    holes.push(...new Array<number>(rows).fill(attack.hole));
    if (rows < attack.rows) left.push({ ...attack, rows: attack.rows - rows });
  }
  seat.waiting = left;
  return holes;
}

function raiseRows(context: SeatContext, holes: readonly number[]): void {
  if (holes.length === 0) return;
  context.seat.board = raise(context.seat.board, holes);
  emit(context, { kind: 'garbage', rows: holes.length });
}

/** An attack first cancels what is waiting for its sender, ready or not. */
export function sendAttack(context: SeatContext, rows: number): void {
  const { match, seat } = context;
  const waiting = rowsWaiting(seat);
  const opener = seat.locks <= match.setup.rules.garbage.openerLocks && waiting >= seat.sent;
  const cancelled = take(seat, opener ? 2 * rows : rows, NEVER).length;
  if (cancelled > 0) emit(context, { kind: 'cancel', rows: cancelled });
  if (rows <= waiting) return;
  seat.sent += rows - waiting;
  seat.outgoing = [...seat.outgoing, rows - waiting];
  emit(context, { kind: 'send', rows: rows - waiting });
}

export function raiseWaiting(context: SeatContext): void {
  if (context.seat.waiting.length > 0)
    raiseRows(context, take(context.seat, MAX_ROWS_AT_ONCE, context.match.time));
}

/** Raises rows whose holes each lie under a filled cell, so that neighbouring holes differ. */
export function raiseMessyRows(context: SeatContext, rows: number): void {
  const { board, holeRandom } = context.seat;
  const columns = range(0, board.width - 1);
  const holes: number[] = [];
  while (holes.length < rows) {
    // The first hole is chosen from the current bottom row, which a chain may have changed since it rose.
    const above = holes.at(-1);
    const covered = columns.filter((x) => (above === undefined ? cellAt(board, x, 0) : x !== above));
    const choices = covered.length > 0 ? covered : columns;
    holes.push(at(choices, roll(holeRandom, choices.length)));
  }
  raiseRows(context, holes);
}

/** The most garbage that a well is given at the start of a game. */
export const maxStartingRows = (height: number): number => Math.min(MAX_DIG_ROWS_SHOWN, height >> 1);

export function refillDig(context: SeatContext): void {
  const { match, seat } = context;
  if (seat.toDig === 0) return;
  const room = maxStartingRows(match.setup.rules.height) - countGarbageRows(seat.board);
  const rows = Math.max(0, Math.min(room, seat.toDig));
  seat.toDig -= rows;
  raiseMessyRows(context, rows);
}

/** Garbage rows still to be dug out, on show or not. */
export const rowsToDig = (seat: Seat): number => seat.toDig + countGarbageRows(seat.board);

export const rowsWaiting = ({ waiting }: Seat): number => waiting.reduce((sum, { rows }) => sum + rows, 0);

/** Whether the stack, with the garbage that waits, reaches the top fifth of the well. */
export const inDanger = ({ setup }: Match, seat: Seat): boolean =>
  seat.status === 'playing' && 5 * (seat.board.rows.length + rowsWaiting(seat)) >= 4 * setup.rules.height;
