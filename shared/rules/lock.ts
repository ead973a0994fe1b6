import { place, type Board } from './board';
import { resolveClears, type ClearStep } from './clears';
import { cellsOf, isClear, lowestRow, type Piece } from './piece';
import type { Ruleset } from './ruleset';

export interface Lock {
  /** The board with the piece on it, before any row clears. */
  readonly placed: Board;
  /** Empty when the lock ends the game. */
  readonly steps: readonly ClearStep[];
  /** The board after the last of them. */
  readonly settled: Board;
  readonly toppedOut: boolean;
}

/** Everything that follows from locking a piece where it stands. */
export function resolveLock(rules: Ruleset, board: Board, piece: Piece): Lock {
  const cells = cellsOf(piece);
  const overlaps = rules.topOut === 'overlap';
  const placed = place(
    board,
    overlaps ? cells.filter(([, y]) => y < rules.height) : cells,
    piece.shape.colour,
  );
  const toppedOut = overlaps
    ? !isClear(board, piece)
    : rules.topOut === 'wholly-above'
      ? lowestRow(piece) >= rules.height
      : cells.some(([, y]) => y >= rules.height);
  const steps = toppedOut ? [] : resolveClears(placed, rules.gravity);
  return { placed, steps, settled: steps.at(-1)?.after ?? placed, toppedOut };
}

/** Whether a new piece ends the game by entering where it does. */
export const blocksOut = (rules: Ruleset, board: Board, piece: Piece): boolean =>
  rules.topOut !== 'overlap' && !isClear(board, piece);

/** Whether rising garbage has pushed the stack past where these rules let cells rest. */
export const overflows = (rules: Ruleset, board: Board): boolean =>
  board.rows.length > (rules.topOut === 'wholly-above' ? board.ceiling : rules.height);
