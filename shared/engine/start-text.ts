// Reads a start position from the text that scenarios, demos and tests write it in.
import { findShape, readBoard } from '../rules/board-text';
import { boundsOf } from '../rules/collision';
import { allBombCells, shapeNumber, withBombCells } from '../rules/dealt-shapes';
import { cellsOf, isClear, type Piece } from '../rules/piece';
import type { Point, Ruleset, Shape } from '../rules/ruleset';
import { at } from '../util';
import { EMPTY_START, type Start, startFrom, startingBoard } from './start-position';

export interface StartText {
  /** See `board-text.ts`. */
  readonly board: readonly string[];
  /** One letter a piece. The first spawns, unless `piece` is given. */
  readonly queue: string;
  /** One character a piece, `piece` first: the number of its bomb's cell, or `*` for all. The rest are drawn. */
  readonly bombs?: string;
  readonly piece?: { readonly shape: string; readonly turn: number; readonly cells: readonly Point[] };
}

function shapeNamed(rules: Ruleset, letter: string): Shape {
  const shape = findShape(rules.shapes, letter);
  if (shape) return shape;
  throw new RangeError(
    `no piece "${letter}"; ${rules.id} has ${rules.shapes.map(({ name }) => name).join('')}`,
  );
}

function givenPiece(rules: Ruleset, given: NonNullable<StartText['piece']>): Piece {
  const shape = shapeNamed(rules, given.shape);
  const turn = given.turn % shape.turns.length;
  const wrong = new RangeError(`piece.cells are not those of ${shape.name} at turn ${given.turn}`);
  if (given.turn > 3 || given.cells.length !== at(shape.turns, turn).length) throw wrong;
  const from = boundsOf(at(shape.turns, turn));
  const to = boundsOf(given.cells);
  const piece = { shape, turn, x: to.left - from.left, y: to.bottom - from.bottom };
  if (!cellsOf(piece).every(([x, y]) => given.cells.some((cell) => cell[0] === x && cell[1] === y)))
    throw wrong;
  return piece;
}

function withGivenBombs(rules: Ruleset, shape: Shape, mark: string | undefined): number {
  const number = shapeNumber(rules, shape);
  if (mark === undefined) return number;
  if (!rules.bombs) throw new RangeError(`bombs: ${rules.id} has none`);
  const cells =
    mark === '*' ? allBombCells(shape) : /\d/.test(mark) ? (1 << Number(mark)) & allBombCells(shape) : 0;
  if (cells === 0) throw new RangeError(`bombs: "${mark}" is neither "*" nor a cell of ${shape.name}`);
  return withBombCells(number, cells);
}

/** Throws if the position makes no sense under the rules. */
export function parseStart(rules: Ruleset, text: StartText): Start {
  const board = readBoard(startingBoard(rules, EMPTY_START), text.board, rules.shapes);
  if (!rules.bombs && /[*@]/.test(text.board.join('')))
    throw new RangeError(`the board has bombs; ${rules.id} has none`);
  const piece = text.piece && givenPiece(rules, text.piece);
  const queue = text.queue
    .split('')
    .map((letter, index) =>
      withGivenBombs(rules, shapeNamed(rules, letter), text.bombs?.[index + (piece ? 1 : 0)]),
    );
  if (piece && !isClear(board, piece))
    throw new RangeError('piece.cells overlap the board or lie outside the well');
  return {
    ...startFrom(board, queue),
    piece: piece ? { ...piece, shape: withGivenBombs(rules, piece.shape, text.bombs?.[0]) } : null,
  };
}
