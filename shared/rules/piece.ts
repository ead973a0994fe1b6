import { at } from '../util';
import { fits, type Board } from './board';
import type { Point, Rotation, Shape } from './ruleset';

/** A shape in play, with its origin on [x, y]. */
export interface Piece {
  readonly shape: Shape;
  readonly turn: number;
  readonly x: number;
  readonly y: number;
}

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function boundsOf(cells: readonly Point[]): Bounds {
  let [left, bottom] = at(cells, 0);
  let right = left;
  let top = bottom;
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return { left, right, bottom, top };
}

const offsetsOf = (piece: Piece): readonly Point[] => at(piece.shape.turns, piece.turn);

export const cellsOf = (piece: Piece): Point[] =>
  offsetsOf(piece).map((cell) => [piece.x + cell[0], piece.y + cell[1]]);

export const lowestRow = (piece: Piece): number => piece.y + boundsOf(offsetsOf(piece)).bottom;

export const canMove = (board: Board, piece: Piece, dx: number, dy: number): boolean =>
  fits(board, offsetsOf(piece), piece.x + dx, piece.y + dy);

export const isClear = (board: Board, piece: Piece): boolean => canMove(board, piece, 0, 0);

export const moved = ({ shape, turn, x, y }: Piece, dx: number, dy: number): Piece => ({
  shape,
  turn,
  x: x + dx,
  y: y + dy,
});

/** How many rows a piece falls before it rests. */
export function dropDistance(board: Board, piece: Piece): number {
  let rows = Math.max(0, lowestRow(piece) - board.rows.length);
  while (canMove(board, piece, 0, -rows - 1)) rows++;
  return rows;
}

export const dropped = (board: Board, piece: Piece): Piece => moved(piece, 0, -dropDistance(board, piece));

export interface Turned {
  readonly piece: Piece;
  /** Which offset of the kick table was used, from 0. */
  readonly kick: number;
}

const QUARTERS: Readonly<Record<Rotation, number>> = { cw: 1, half: 2, ccw: 3 };

export function rotated(board: Board, piece: Piece, rotation: Rotation): Turned | null {
  const { shape, x, y } = piece;
  const turn = (piece.turn + QUARTERS[rotation]) % shape.turns.length;
  const cells = at(shape.turns, turn);
  const kicks = at(shape.kicks[rotation], piece.turn);
  const kick = kicks.findIndex(([dx, dy]) => fits(board, cells, x + dx, y + dy));
  if (kick < 0) return null;
  const [dx, dy] = at(kicks, kick);
  return { piece: { shape, turn, x: x + dx, y: y + dy }, kick };
}
