import { emptyBoard } from '../rules/board';
import { startingProgress } from '../rules/levels';
import { seeded } from '../rules/random';
import { NO_STREAK } from '../rules/scoring';
import { NEVER } from '../time';
import { at } from '../util';
import type { Setup } from './setup';
import type { Seat } from './state';
import { EMPTY_TALLY } from './tally';

/**
 * An empty well before its first piece. Every seat of a round draws from the same streams.
 * Handling, held buttons and the tally carry over from the round before.
 */
export function newSeat(
  { rules, mode, seed, seats }: Setup,
  index: number,
  round: number,
  before?: Seat,
): Seat {
  return {
    index,
    status: 'playing',
    handling: before?.handling ?? rules.handling ?? at(seats, index).handling,
    board: emptyBoard(rules.width, rules.height + rules.buffer),
    piece: null,
    spin: 'none',
    queue: [],
    hold: null,
    holdUsed: false,
    pieceRandom: seeded(seed, 3 * round),
    entryRandom: seeded(seed, 3 * round + 1),
    holeRandom: seeded(seed, 3 * round + 2),
    hanging: true,
    fellAt: 0,
    resting: false,
    lockAt: NEVER,
    resets: 0,
    lifts: 0,
    lowest: 0,
    chain: null,
    wakeAt: NEVER,
    entryDelay: 0,
    progress: startingProgress(rules, mode.startLevel),
    streak: NO_STREAK,
    waiting: [],
    outgoing: [],
    toDig: mode.garbage,
    repeat: before?.repeat ?? {
      held: 0,
      direction: 0,
      leftAt: 0,
      rightAt: 0,
      shiftAt: 0,
      softFrom: 0,
      dropFrom: 0,
    },
    frames: {
      count: 0,
      pressed: 0,
      charge: 0,
      softIn: 0,
      softRows: 0,
    },
    tally: before?.tally ?? { ...EMPTY_TALLY },
  };
}
