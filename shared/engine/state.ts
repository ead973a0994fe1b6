import type { Board } from '../rules/board';
import type { ClearStep } from '../rules/clears';
import type { LevelProgress } from '../rules/levels';
import type { Piece } from '../rules/piece';
import type { Random } from '../rules/random';
import type { Handling } from '../rules/ruleset';
import type { Award } from '../rules/scoring';
import type { Spin } from '../rules/spins';
import type { Streak } from '../rules/streak';
import type { EventBody, MatchEvent } from './events';
import type { Help } from './help';
import type { Setup } from './setup';
import type { Tally } from './tally';

/** A clear in progress. The seat's board is the current step's `before` until that step ends. */
export interface Chain {
  readonly steps: readonly ClearStep[];
  readonly awards: readonly Award[];
  /** The board once the chain is over. */
  readonly settled: Board;
  /** The level when the piece locked. */
  readonly level: number;
  readonly index: number;
  /** When the current step began, and how long its full rows show before anything falls. */
  readonly since: number;
  readonly clearTime: number;
}

export interface WaitingGarbage {
  readonly rows: number;
  readonly hole: number;
  readonly readyAt: number;
}

/** Autorepeat's state. */
export interface RepeatState {
  held: number;
  /** The direction in force: −1, 0 or 1. */
  direction: number;
  /** When each direction was last pressed. */
  leftAt: number;
  rightAt: number;
  shiftAt: number;
  /** A held soft drop waits until this time after a spawn. */
  softFrom: number;
  /** Hard drop is ignored before this time. */
  dropFrom: number;
}

/** Counters for rules that run frame by frame. */
export interface FrameCounters {
  /** The next frame's number. */
  count: number;
  /** Buttons pressed since the last frame, so that a tap shorter than a frame still counts. */
  pressed: number;
  charge: number;
  /** Frames until the next soft drop; 0 when none is under way. */
  softIn: number;
  /** The rows, or under arcade sampling the frames, of soft drop that the piece will score for. */
  softRows: number;
  /** The rest are for arcade sampling. Whether the next frame is the piece's first. */
  entering: boolean;
  /** The direction that `charge` belongs to. */
  direction: number;
  /** Parts of a row that gravity has added and the piece has yet to fall. */
  fallParts: number;
  /** Frames spent resting since the piece last fell. */
  restFrames: number;
}

/** One player's well. Whatever `cloneSeat` does not copy is immutable. */
export interface Seat {
  readonly index: number;
  readonly team: number;
  /** For this round. */
  readonly help: Help;
  status: 'playing' | 'finished' | 'toppedOut';
  /** When it topped out in this round. */
  outAt: number;
  /** µs in play over the whole match, not counting a round that it is still in. */
  timePlayed: number;
  handling: Handling;
  /** False in Practice or Zen with gravity off: a piece then neither falls nor locks by itself. */
  gravity: boolean;
  board: Board;
  /** Null during clears and entry delays. After a block-out it is the piece that could not enter. */
  piece: Piece | null;
  /** What the piece would earn by locking now. */
  spin: Spin;
  /** Shapes by number (see `dealt-shapes.ts`); always longer than the previews. */
  queue: readonly number[];
  /** How many pieces have joined the queue, and the last few of them by index, oldest first. */
  dealt: number;
  recent: readonly number[];
  hold: number | null;
  holdUsed: boolean;
  readonly pieceRandom: Random;
  readonly entryRandom: Random;
  readonly holeRandom: Random;

  /** Whether this is the round's first piece, and may still be waiting out `delays.firstFall`. */
  hanging: boolean;
  /** When the piece last fell, spawned or left the ground. */
  fellAt: number;
  resting: boolean;
  lockAt: number;
  /** Restarts of the lock delay, and upward kicks, since the piece reached its `lowest` row. */
  resets: number;
  upwardKicks: number;
  lowest: number;

  chain: Chain | null;
  /** When the current chain step or entry delay ends. */
  wakeAt: number;
  /** µs between the end of the last lock's clears and the next spawn. */
  entryDelay: number;

  /** Pieces locked in this round, or in this stage. */
  locks: number;
  progress: LevelProgress;
  /** Where levels go by pieces: the time since the round began at which each section was finished. */
  sectionTimes: readonly number[];
  /** How many of the checks for the top grade it has passed. */
  checksPassed: number;
  streak: Streak;
  waiting: readonly WaitingGarbage[];
  /** Attacks made at this instant, which `updateRound` has yet to deliver. */
  outgoing: readonly number[];
  /** Rows sent in this round, after cancelling. */
  sent: number;
  /** The seat that it last attacked, after which the next in turn comes. */
  lastTarget: number;
  lastAttacker: number | null;
  /** Half a row of garbage that a Gentle seat has yet to receive: 0 or 1. */
  halfRows: number;
  /** Rows to dig that have not risen yet. */
  toDig: number;
  /** When Survival's next row rises. */
  riseAt: number;

  readonly repeat: RepeatState;
  readonly frames: FrameCounters;
  readonly tally: Tally;
}

export interface Match {
  readonly setup: Setup;
  /** Stops when the match ends. */
  time: number;
  phase: 'playing' | 'interval' | 'over';
  /** From 0. */
  round: number;
  /** When the current round began, or during an interval when the next will. */
  roundAt: number;
  /** By seat. Every seat of a team gets its wins. */
  wins: readonly number[];
  /** By seat: its help in the next round to start. */
  helps: readonly Help[];
  /** The team that took the last finished round; null before one has finished, and after a draw. */
  roundWinner: number | null;
  seats: Seat[];
  /** Over a network, each machine's seats play in a copy of their own. It leaves the rest still, and ends no round. */
  readonly part: readonly number[] | null;
}

export const playsSeat = ({ part }: Match, seat: number): boolean => part?.includes(seat) ?? true;

/** One seat at the match's present time, and the destination of its events. */
export interface SeatContext {
  readonly match: Match;
  readonly seat: Seat;
  readonly events: MatchEvent[] | null;
}

export function emit({ match, seat, events }: SeatContext, body: EventBody): void {
  events?.push({ ...body, time: match.time, seat: seat.index });
}

const cloneSeat = (seat: Seat): Seat => ({
  ...seat,
  pieceRandom: { ...seat.pieceRandom },
  entryRandom: { ...seat.entryRandom },
  holeRandom: { ...seat.holeRandom },
  repeat: { ...seat.repeat },
  frames: { ...seat.frames },
  tally: { ...seat.tally },
});

export const cloneMatch = (match: Match): Match => ({ ...match, seats: match.seats.map(cloneSeat) });
