import { findShape, readBoard } from '../rules/board-text';
import { boundsOf } from '../rules/collision';
import { cellsOf, isClear, type Piece } from '../rules/piece';
import type { Point, Ruleset, Shape } from '../rules/ruleset';
import { at } from '../util';
import { createMatch } from './match';
import { putInPlay } from './moves';
import { newSeat } from './new-seat';
import type { Setup } from './setup';
import { refillQueue, spawn } from './spawn';
import type { Match, SeatContext } from './state';

/** A well part-way through a game, written as text. */
export interface Position {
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

function givenPiece(rules: Ruleset, given: NonNullable<Position['piece']>): Piece {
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

/** A new match's first seat, emptied again so that it can be given a position. */
export function beforeFirstPiece(setup: Setup): SeatContext {
  const match = createMatch(setup);
  const seat = (match.seats[0] = newSeat(setup, 0, 0));
  return { match, seat, events: null };
}

/** A match whose first seat starts from `position`. Throws if the position makes no sense under the rules. */
export function matchAt(setup: Setup, position: Position): Match {
  const { rules } = setup;
  const context = beforeFirstPiece(setup);
  const { match, seat } = context;
  seat.board = readBoard(seat.board, position.board, rules.shapes);
  seat.queue = position.queue.split('').map((letter) => rules.shapes.indexOf(shapeNamed(rules, letter)));
  if (!position.piece) {
    spawn(context);
    return match;
  }
  const piece = givenPiece(rules, position.piece);
  if (!isClear(seat.board, piece)) throw new Error('piece.cells overlap the board or lie outside the well');
  refillQueue(context);
  putInPlay(context, piece);
  return match;
}
