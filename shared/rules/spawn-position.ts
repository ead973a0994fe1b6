import { at } from '../util';
import { footprintOf } from './collision';
import { type Piece } from './piece';
import { roll, type Random } from './random';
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
