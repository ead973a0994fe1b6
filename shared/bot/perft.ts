import type { Board } from '../rules/board';
import { resolveLock } from '../rules/lock';
import type { Piece } from '../rules/piece';
import { seeded } from '../rules/random';
import type { Ruleset, Shape } from '../rules/ruleset';
import { enteringPiece } from '../rules/spawn-position';
import { placementsOf } from './move-generator';
import { pieceAt } from './piece-masks';

/** How many ways there are to place `first` and then each of `later`. It checks and times the move generator. */
export function perft(rules: Ruleset, board: Board, first: Piece, later: readonly Shape[]): number {
  const entries = later.map((shape) => enteringPiece(rules, shape, seeded(0, 0)));
  function count(before: Board, piece: Piece, depth: number): number {
    const placements = placementsOf(before, piece);
    const next = entries[depth];
    if (!next) return placements.length;
    let total = 0;
    for (const placement of placements) {
      const { settled, toppedOut } = resolveLock(rules, before, pieceAt(piece.shape, placement));
      if (!toppedOut) total += count(settled, next, depth + 1);
    }
    return total;
  }
  return count(board, first, 0);
}
