import * as v from 'valibot';
import type { Match, Tally } from '../engine/state';
import { MS } from '../engine/time';
import { at } from '../util';
import { firstLoss, listOf, withDefault, section, integer } from '../schema';

export interface SeatOutcome {
  readonly level: number;
  /** Whether it reached the mode's end, rather than topping out or being given up. */
  readonly finished: boolean;
  /** Rounds. */
  readonly wins: number;
  readonly tally: Tally;
}

/** How a match stands. A replay records it, and verifies by arriving at it again. */
export interface Outcome {
  /** ms. */
  readonly time: number;
  readonly over: boolean;
  readonly seats: readonly SeatOutcome[];
}

export const outcomeOf = ({ time, phase, seats, wins }: Match): Outcome => ({
  time: Math.floor(time / MS),
  over: phase === 'over',
  seats: seats.map(({ index, progress, status, tally }) => ({
    level: progress.level,
    finished: status === 'finished',
    wins: at(wins, index),
    tally: { ...tally },
  })),
});

/** Fields that this version does not know are left out of the comparison. */
export const matchesOutcome = (match: Match, recorded: Outcome): boolean =>
  firstLoss(outcomeOf(match), recorded) === null;

export const count = withDefault(integer(0), 0);

export const tallySchema = section<Tally>({
  score: count,
  lines: count,
  pieces: count,
  singles: count,
  doubles: count,
  triples: count,
  quads: count,
  spins: count,
  allClears: count,
  longestChain: count,
  longestCombo: count,
  attack: count,
});

export const seatOutcomeSchema = section<SeatOutcome>({
  level: count,
  finished: withDefault(v.boolean(), false),
  wins: count,
  tally: tallySchema,
});

export const outcomeSchema = section<Outcome>({
  time: count,
  over: withDefault(v.boolean(), false),
  seats: listOf(seatOutcomeSchema),
});
