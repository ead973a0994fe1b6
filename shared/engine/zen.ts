// The `zen` goal: whatever would end another game empties the well, and play goes on.
import { withRows } from '../rules/board';
import { NO_STREAK } from '../rules/streak';
import type { Goal } from './setup';
import { emit, type Match, type Seat, type SeatContext } from './state';

export const startsWithGravity = (goal: Goal): boolean => goal.kind !== 'zen' || goal.gravity;

export const lifetimeLines = ({ tally }: Seat, { setup: { mode } }: Match): number =>
  tally.lines + (mode.goal.kind === 'zen' ? mode.goal.earlierLines : 0);

/** Call in place of topping out. False, with nothing changed, under any other goal. */
export function emptyWellInZen(context: SeatContext): boolean {
  const { match, seat } = context;
  if (match.setup.mode.goal.kind !== 'zen') return false;
  seat.board = withRows(seat.board, []);
  seat.streak = NO_STREAK;
  emit(context, { kind: 'emptied' });
  return true;
}
