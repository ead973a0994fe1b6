// Gravity, soft drop and locking, for rules whose inputs act the moment they happen.
import { speedAt } from '../rules/levels';
import { canMove } from '../rules/piece';
import { BUTTON } from './inputs';
import { fall, fallToRest, softLockAt } from './moves';
import { lock } from './lock-and-clear';
import { emit, type SeatContext } from './state';
import { MS } from './time';

/** When the piece next falls, or locks if it is resting. */
export function fallDeadline(context: SeatContext): number {
  const { match, seat } = context;
  if (seat.resting) return seat.lockAt;
  const { fellAt, repeat, handling, board, piece } = seat;
  const natural = fellAt + speedAt(match.setup.rules, seat.progress.level);
  if (!(repeat.held & BUTTON.soft)) return natural;
  const soft = Math.max(fellAt + handling.softDrop * MS, repeat.softFrom);
  if (!piece || canMove(board, piece, 0, -1)) return Math.min(natural, soft);
  // With no lock delay, a held instant soft drop would otherwise lock piece after piece in no time at all.
  return handling.softDrop === 0 ? natural : Math.min(natural, Math.max(soft, softLockAt(context)));
}

/** One pull downward, by gravity or by soft drop. */
export function stepDown(context: SeatContext): void {
  const { match, seat } = context;
  const { scoring } = match.setup.rules;
  const soft = (seat.repeat.held & BUTTON.soft) !== 0 && match.time >= seat.repeat.softFrom;
  const points = soft ? scoring.softDrop : 0;
  const rows = soft && seat.handling.softDrop === 0 ? fallToRest(context, points) : fall(context, 1, points);
  if (rows === 0) lock(context);
  else if (soft) emit(context, { kind: 'softDrop' });
}
