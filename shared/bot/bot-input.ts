import { rowsWaiting } from '../engine/garbage';
import type { Seat } from '../engine/state';
import type { Board } from '../rules/board';
import { shapeNumber } from '../rules/dealt-shapes';
import type { Piece } from '../rules/piece';
import type { Ruleset } from '../rules/ruleset';
import type { Streak } from '../rules/streak';

/** All that the search is told: what a player can see. Shapes go by index, so it is cheap to send to a worker. */
export interface BotInput {
  readonly board: Board;
  readonly piece: Omit<Piece, 'shape'> & { readonly shape: number };
  readonly previews: readonly number[];
  readonly hold: number | null;
  readonly holdUsed: boolean;
  readonly streak: Streak;
  /** Rows of garbage on the meter. */
  readonly threat: number;
}

export const botInputOf = (rules: Ruleset, seat: Seat, piece: Piece): BotInput => ({
  board: seat.board,
  piece: { ...piece, shape: shapeNumber(rules, piece.shape) },
  previews: seat.queue.slice(0, rules.previews),
  hold: seat.hold,
  holdUsed: seat.holdUsed,
  streak: seat.streak,
  threat: rowsWaiting(seat),
});
