import { stagePiecesLeft } from '../../shared/engine/stages';
import type { Match, Seat } from '../../shared/engine/state';

/** With this many pieces left for a stage, or fewer, the player is warned. */
export const FEW_PIECES = 10;

/** A puzzle has few from the start, so it gets no warning. */
export const hasFewPiecesLeft = (match: Match, seat: Seat): boolean =>
  match.setup.mode.goal.kind === 'stages' && (stagePiecesLeft(match, seat) ?? Infinity) <= FEW_PIECES;
