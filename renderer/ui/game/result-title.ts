import { stagePiecesLeft } from '../../../shared/engine/stages';
import type { Match } from '../../../shared/engine/state';
import { at } from '../../../shared/util';

/** How a solo game ended. A stage can be lost with room to spare in the well, so that case is named. */
export function resultTitle(match: Match): string {
  const seat = at(match.seats, 0);
  if (seat.status === 'finished') return 'Finished';
  if (seat.status === 'playing') return 'Game ended';
  return stagePiecesLeft(match, seat) === 0 ? 'Out of pieces' : 'Game over';
}
