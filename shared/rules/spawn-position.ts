import { at } from '../util';
import type { Board } from './board';
import { footprintOf } from './collision';
import { canMove, lowestRow, moved, type Piece } from './piece';
import { type Random, roll } from './random';
import type { Ruleset, Shape } from './ruleset';

/** Where a new piece appears. Only random entry draws from `random`. */
export function enteringPiece(rules: Ruleset, shape: Shape, random: Random): Piece {
  const { row, column, lastColumn } = rules.entry;
  const { left, right } = footprintOf(at(shape.turns, 0));
  const spare = rules.width - (right - left + 1);
  const edge =
    column === 'random'
      ? roll(random, Math.min(spare, lastColumn) + 1)
      : (column === 'centre-left' ? spare : spare + 1) >> 1;
  return { shape, turn: 0, x: edge - left, y: row };
}

/** The first place straight above in which a piece fits, or the piece itself if there is none. */
export function raisedToFit(board: Board, piece: Piece): Piece {
  for (let rows = 0; lowestRow(piece) + rows < board.ceiling; rows++)
    if (canMove(board, piece, 0, rows)) return moved(piece, 0, rows);
  return piece;
}
