import * as v from 'valibot';
import type { Match } from '../engine/state';
import { COUNTERS, fullTally, type Tally } from '../engine/tally';
import { integer, keyed, listOf, section, withDefault, type Lenient } from '../schema';
import { MS } from '../time';
import { at } from '../util';

export interface SeatOutcome {
  readonly level: number;
  /** Whether it reached the mode's end, rather than topping out or being given up. */
  readonly finished: boolean;
  /** Rounds. */
  readonly wins: number;
  /** The counters that existed when it was recorded. */
  readonly tally: Partial<Tally>;
}

/** How a match stands. A replay records its outcome, and is verified by simulating to the same one. */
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

function seatMatches(reached: SeatOutcome, recorded: SeatOutcome | undefined): boolean {
  if (!recorded) return false;
  const { level, finished, wins, tally } = recorded;
  return (
    reached.level === level &&
    reached.finished === finished &&
    reached.wins === wins &&
    COUNTERS.every((counter) => !(counter in tally) || tally[counter] === reached.tally[counter])
  );
}

/** Compares only the counters that were recorded and that this version has. */
export function matchesOutcome(match: Match, recorded: Outcome): boolean {
  const { time, over, seats } = outcomeOf(match);
  return (
    time === recorded.time &&
    over === recorded.over &&
    seats.every((seat, index) => seatMatches(seat, recorded.seats[index]))
  );
}

export const count = withDefault(integer(0), 0);

const recordedTally: Lenient<Partial<Tally>> = keyed(integer(0));

export const tallySchema: Lenient<Tally> = v.optional(v.pipe(recordedTally, v.transform(fullTally)), {});

export const seatOutcomeSchema = section<SeatOutcome>({
  level: count,
  finished: withDefault(v.boolean(), false),
  wins: count,
  tally: recordedTally,
});

export const outcomeSchema = section<Outcome>({
  time: count,
  over: withDefault(v.boolean(), false),
  seats: listOf(seatOutcomeSchema),
});
