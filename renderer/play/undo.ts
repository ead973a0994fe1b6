// Undo and redo: the match as it was when each piece entered.
import { trackButtons } from '../../shared/engine/autorepeat';
import { skipWaiting } from '../../shared/engine/lock-and-clear';
import { fall, putInPlay } from '../../shared/engine/moves';
import type { Setup } from '../../shared/engine/setup';
import { cloneMatch, type Match, type SeatContext } from '../../shared/engine/state';
import type { Piece } from '../../shared/rules/piece';
import type { Handling } from '../../shared/rules/ruleset';
import { at } from '../../shared/util';

interface Moment {
  readonly match: Match;
  /** Where the piece entered, since a held direction may have moved it at once. */
  readonly entry: Piece;
}

export interface History {
  readonly moments: Moment[];
  /** The piece in play. */
  index: number;
}

/** Notes a piece that has entered, unless it came from hold. That ends any redo. */
export function remember(history: History, match: Match, entry: Piece): void {
  const placed = ({ seats }: Match): number => at(seats, 0).tally.pieces;
  const last = history.moments[history.index];
  if (last && placed(last.match) === placed(match)) return;
  history.moments.splice(++history.index, Infinity, { match: cloneMatch(match), entry });
}

/** Notes the piece that will follow a clear still under way, so that the placement can be undone and redone. */
function rememberNext(history: History, match: Match): void {
  const ahead = cloneMatch(match);
  const context: SeatContext = { match: ahead, seat: at(ahead.seats, 0), events: [] };
  skipWaiting(context);
  const entered = context.events?.findLast((event) => event.kind === 'spawn');
  if (entered && context.seat.status === 'playing') remember(history, ahead, entered.piece);
}

/** How far undo goes from here: 0 where the latest moment is still to be gone back to, as after a hold. */
export function undoStep(history: History, match: Match): number {
  const seat = at(match.seats, 0);
  if (!seat.piece) {
    const before = history.index;
    rememberNext(history, match);
    return history.index > before ? -1 : 0;
  }
  return seat.holdUsed && !history.moments[history.index]?.match.seats[0]?.holdUsed ? 0 : -1;
}

/** Moves `by` pieces, and returns the match there under the setup and handling of now; null past either end. */
export function travel(history: History, by: number, setup: Setup, handling: Handling): Match | null {
  const moment = history.moments[history.index + by];
  if (!moment) return null;
  history.index += by;
  const match = { ...cloneMatch(moment.match), setup };
  const seat = at(match.seats, 0);
  const context = { match, seat, events: null };
  seat.handling = handling;
  trackButtons(context, 0);
  putInPlay(context, moment.entry);
  if (setup.rules.entry.falls && moment.entry.y === setup.rules.entry.row) fall(context, 1, 0);
  return match;
}
