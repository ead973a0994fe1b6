// A match's setup and log, and ways to play a part of it.
import type { MatchEvent } from './events';
import type { Input } from './inputs';
import { advance } from './match';
import type { Setup } from './setup';
import { cloneMatch, type Match } from './state';

export interface Recording {
  readonly setup: Setup;
  readonly inputs: readonly Input[];
  /** µs; no earlier than the last input. */
  readonly end: number;
}

/** A place in a recording: the match there, and how many inputs it has had. */
export interface Cursor {
  readonly match: Match;
  played: number;
}

export const copyCursor = ({ match, played }: Cursor): Cursor => ({ match: cloneMatch(match), played });

/** Plays the inputs up to and including `time`, and the timers before it. */
export function playTo(
  { inputs }: Recording,
  cursor: Cursor,
  time: number,
  events: MatchEvent[] | null = null,
): void {
  const first = cursor.played;
  while ((inputs[cursor.played]?.time ?? Infinity) <= time) cursor.played++;
  advance(cursor.match, inputs.slice(first, cursor.played), time, events);
}

export const hasMore = ({ inputs, end }: Recording, { match, played }: Cursor): boolean =>
  match.phase !== 'over' && (match.time < end || played < inputs.length);

/** Plays to the next input and no further, or to `time` if that comes first. Returns the inputs and timers played. */
export function playNext(
  { inputs, end }: Recording,
  cursor: Cursor,
  time: number,
  events: MatchEvent[] | null = null,
): number {
  const limit = Math.min(end, time);
  const input = inputs[cursor.played];
  if (!input || input.time > limit) return advance(cursor.match, [], limit, events);
  cursor.played++;
  return 1 + advance(cursor.match, [input], input.time, events);
}
