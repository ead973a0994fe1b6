// The board, queue and hold that a seat starts each round with.
import * as v from 'valibot';
import { type Board, emptyBoard, LAST_BOMB, makeCell, makeRow, withRows } from '../rules/board';
import { MAX_SHAPE_NUMBER, plainIndexOf, shapeAt } from '../rules/dealt-shapes';
import { isClear, type Piece } from '../rules/piece';
import { MAX_COLOUR, MAX_COLUMNS, MAX_ROWS, type Ruleset } from '../rules/ruleset';
import { type Infer, integer, list } from '../schema';

/** See `dealt-shapes.ts`. Under rules with bombs, a piece that has none is given some. */
const dealtShape = integer(0, MAX_SHAPE_NUMBER);
const MAX_QUEUE = 20_000;

export const startSchema = v.strictObject({
  /** From the floor up. `board.ts` explains a cell. */
  rows: list(list(integer(0, makeCell(MAX_COLOUR, 15, LAST_BOMB)), 4, MAX_COLUMNS), 0, 2 * MAX_ROWS),
  /** After the last of these, the randomizer deals. */
  queue: list(dealtShape, 0, MAX_QUEUE),
  hold: v.nullable(dealtShape),
  /** A piece that is already in play. With null, the first of the queue spawns. */
  piece: v.nullable(
    v.strictObject({
      shape: dealtShape,
      turn: integer(0, 3),
      x: integer(-8, MAX_COLUMNS + 8),
      y: integer(-8, 2 * MAX_ROWS),
    }),
  ),
});

export type Start = Infer<typeof startSchema>;

export const EMPTY_START: Start = { rows: [], queue: [], hold: null, piece: null };

export const startFrom = (board: Board, queue: readonly number[], hold: number | null = null): Start => ({
  rows: board.rows.map(({ cells }) => cells),
  queue,
  hold,
  piece: null,
});

export function startingBoard({ width, height, buffer }: Ruleset, { rows }: Start): Board {
  const empty = emptyBoard(width, height + buffer);
  return rows.length === 0 ? empty : withRows(empty, rows.map(makeRow));
}

const startingPiece = (rules: Ruleset, { piece }: Start): Piece | null =>
  piece && { ...piece, shape: shapeAt(rules, piece.shape) };

export function startFits(rules: Ruleset, start: Start): boolean {
  const { rows, queue, hold, piece } = start;
  const fitting =
    rows.length <= rules.height + rules.buffer &&
    rows.every(({ length }) => length === rules.width) &&
    [...queue, hold ?? 0, piece?.shape ?? 0].every((shape) => plainIndexOf(shape) < rules.shapes.length);
  if (!fitting) return false;
  const active = startingPiece(rules, start);
  return !active || (active.turn < active.shape.turns.length && isClear(startingBoard(rules, start), active));
}
