import { startingProgress } from '../rules/levels';
import { seeded } from '../rules/random';
import { NO_STREAK } from '../rules/streak';
import { NEVER } from '../time';
import { at } from '../util';
import { garbageToDig } from './goals';
import { helpedWait } from './help';
import { startingBoard } from './start-position';
import type { Match, Seat } from './state';
import { EMPTY_TALLY } from './tally';
import { firstLastTarget } from './targeting';
import { startsWithGravity } from './zen';

/**
 * A seat before its first piece. Every seat of a round draws the same random numbers.
 * Handling, held buttons and the tally carry over from the round before.
 */
export function newSeat({ setup, round, helps }: Match, index: number, before?: Seat): Seat {
  const { rules, mode, seed, seats } = setup;
  const help = at(helps, index);
  const { handling, team, start } = at(seats, index);
  return {
    index,
    team,
    help,
    status: 'playing',
    outAt: NEVER,
    timePlayed: before?.timePlayed ?? 0,
    handling: before?.handling ?? rules.handling ?? handling,
    gravity: before?.gravity ?? startsWithGravity(mode.goal),
    board: startingBoard(rules, start),
    piece: null,
    spin: 'none',
    queue: [],
    dealt: 0,
    recent: rules.opening.history,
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
    upwardKicks: 0,
    lowest: 0,
    chain: null,
    wakeAt: NEVER,
    entryDelay: 0,
    locks: 0,
    sectionTimes: [],
    checksPassed: 0,
    sent: 0,
    riseAt: mode.goal.kind === 'survival' ? helpedWait(help, mode.goal.first) : NEVER,
    progress: startingProgress(rules, mode.startLevel),
    streak: NO_STREAK,
    waiting: [],
    outgoing: [],
    lastTarget: firstLastTarget(setup, index),
    lastAttacker: null,
    halfRows: 0,
    toDig: garbageToDig(mode.goal),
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
      entering: false,
      direction: 0,
      fallParts: 0,
      restFrames: 0,
    },
    tally: before?.tally ?? { ...EMPTY_TALLY },
  };
}
