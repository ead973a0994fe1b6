import { rowsWaiting } from '../engine/garbage';
import type { Match, Seat } from '../engine/state';
import type { Board } from '../rules/board';
import { shapeAt, shapeNumber } from '../rules/dealt-shapes';
import type { Piece } from '../rules/piece';
import { seeded } from '../rules/random';
import type { Ruleset } from '../rules/ruleset';
import { enteringPiece } from '../rules/spawn-position';
import type { Streak } from '../rules/streak';
import { at } from '../util';
import { type Movement, movementOf, type Tempo } from './movement';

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
  /** For the pieces still to come, and for `piece` unless it has entered. */
  readonly movement: Movement;
  readonly entered: boolean;
}

/** About the piece in play. */
export function botInputOf(match: Match, seat: Seat, piece: Piece, tempo: Tempo): BotInput {
  const { rules } = match.setup;
  return {
    board: seat.board,
    piece: { ...piece, shape: shapeNumber(rules, piece.shape) },
    previews: seat.queue.slice(0, rules.previews),
    hold: seat.hold,
    holdUsed: seat.holdUsed,
    streak: seat.streak,
    threat: rowsWaiting(seat),
    movement: movementOf(match, seat, tempo),
    entered: true,
  };
}

/** Between pieces, about the first preview, on the stack as it will come to rest. */
export function botInputAhead(match: Match, seat: Seat, tempo: Tempo): BotInput {
  const { rules } = match.setup;
  const input = botInputOf(match, seat, expectedEntry(rules, at(seat.queue, 0)), tempo);
  const board = seat.chain?.settled ?? seat.board;
  return { ...input, board, previews: input.previews.slice(1), holdUsed: false, entered: false };
}

/** Where a piece will enter. Where the rules choose a column by chance, this is a guess. */
export const expectedEntry = (rules: Ruleset, shape: number): Piece =>
  enteringPiece(rules, shapeAt(rules, shape), seeded(0, 0));
