import { at } from '../util';
import { isBlocked, type Board } from './board';
import type { RotationResult } from './piece';
import type { Point, Rotation } from './ruleset';

export type Spin = 'none' | 'mini' | 'full';

/** Clockwise from the top left, so that corners `turn` and `turn + 1` flank the point. */
const CORNERS: readonly Point[] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];
export const FIFTH_KICK = 4;

/** What a rotation earns if the piece then locks without moving. */
export function spinOf(board: Board, { piece, kick }: RotationResult, rotation: Rotation): Spin {
  if (!piece.shape.spins) return 'none';
  const filled = CORNERS.map(([dx, dy]) => isBlocked(board, piece.x + dx, piece.y + dy));
  if (filled.filter(Boolean).length < 3) return 'none';
  const flanked = at(filled, piece.turn) && at(filled, (piece.turn + 1) % 4);
  return flanked || (kick === FIFTH_KICK && rotation !== 'half') ? 'full' : 'mini';
}
