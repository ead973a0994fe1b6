// Reads a start position from the text that scenarios, demos and tests write it in.
import { findShape, readBoard } from '../rules/board-text';
import { boundsOf } from '../rules/collision';
import { cellsOf, isClear, type Piece } from '../rules/piece';
import type { Point, Ruleset, Shape } from '../rules/ruleset';
import { at } from '../util';
import { EMPTY_START, startFrom, startingBoard, type Start } from './start-position';

export interface StartText {
  /** See `board-text.ts`. */
  readonly board: readonly string[];
  /** One letter a piece. The first spawns, unless `piece` is given. */
  readonly queue: string;
  readonly piece?: { readonly shape: string; readonly turn: number; readonly cells: readonly Point[] };
}

function shapeNamed(rules: Ruleset, letter: string): Shape {
  const shape = findShape(rules.shapes, letter);
  if (shape) return shape;
  throw new Error(`no piece "${letter}"; ${rules.id} has ${rules.shapes.map(({ name }) => name).join('')}`);
}

function givenPiece(rules: Ruleset, given: NonNullable<StartText['piece']>): Piece {
  const shape = shapeNamed(rules, given.shape);
  const turn = given.turn % shape.turns.length;
  const wrong = new Error(`piece.cells are not those of ${shape.name} at turn ${given.turn}`);
  if (given.turn > 3 || given.cells.length !== at(shape.turns, turn).length) throw wrong;
  const from = boundsOf(at(shape.turns, turn));
  const to = boundsOf(given.cells);
  const piece = { shape, turn, x: to.left - from.left, y: to.bottom - from.bottom };
  if (!cellsOf(piece).every(([x, y]) => given.cells.some((cell) => cell[0] === x && cell[1] === y)))
    throw wrong;
  return piece;
}

/** Throws if the position makes no sense under the rules. */
export function parseStart(rules: Ruleset, text: StartText): Start {
  const board = readBoard(startingBoard(rules, EMPTY_START), text.board, rules.shapes);
  const queue = text.queue.split('').map((letter) => rules.shapes.indexOf(shapeNamed(rules, letter)));
  const piece = text.piece && givenPiece(rules, text.piece);
  if (piece && !isClear(board, piece))
    throw new Error('piece.cells overlap the board or lie outside the well');
  return {
    ...startFrom(board, queue),
    piece: piece ? { ...piece, shape: rules.shapes.indexOf(piece.shape) } : null,
  };
}
