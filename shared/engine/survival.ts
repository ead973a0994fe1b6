// The `survival` goal: garbage rises on a timer, even under a falling piece.
import { overflows } from '../rules/lock';
import { NEVER } from '../time';
import { raiseMessyRows } from './garbage';
import { helpedWait } from './help';
import { liftPiece } from './moves';
import type { Goal } from './setup';
import { topOut } from './spawn';
import type { Seat, SeatContext } from './state';

/** A row that falls due during a chain waits for the chain's end. */
export const riseDeadline = ({ status, chain, riseAt }: Seat): number =>
  status === 'playing' && !chain ? riseAt : NEVER;

/** The wait after a row that rose at `time`. */
export const riseWaitAt = (
  { first, last, span }: Extract<Goal, { kind: 'survival' }>,
  time: number,
): number => Math.round(first + (last - first) * Math.min(1, time / span));

export function riseIfDue(context: SeatContext): void {
  const { match, seat } = context;
  const { rules, mode } = match.setup;
  if (mode.goal.kind !== 'survival' || riseDeadline(seat) > match.time) return;
  seat.riseAt += helpedWait(seat.help, riseWaitAt(mode.goal, seat.riseAt));
  raiseMessyRows(context, 1);
  if (overflows(rules, seat.board) || !liftPiece(context)) topOut(context);
}
