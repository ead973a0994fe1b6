// Plays a recording through. It may come from anywhere, so the work is bounded and is done in short spells.
import type { MatchEvent } from '../engine/events';
import type { Input } from '../engine/inputs';
import { advance, createMatch } from '../engine/match';
import type { Setup } from '../engine/setup';
import type { Match } from '../engine/state';
import { MS } from '../engine/time';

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

/** Lets other work run. Rejecting stops the walk. */
export type Breathe = () => Promise<unknown>;

const STRIDE = 100 * MS;
/** Work is counted in inputs and timers. Real play takes a few for each input, and Classic 60 a second. */
const WORK_A_SPELL = 2000;
const BASE_WORK = 1_000_000;
const WORK_AN_INPUT = 1000;
const MOST_WORK = 50_000_000;
const MOST_ATTACKS_WAITING = 1000;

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

/**
 * Returns the match at the end. `visit` is called at the start, after each input, and at least every 100 ms of
 * play, with the work done so far. Throws if the recording would take far more work than any real game.
 */
export async function walk(
  { setup, inputs, end }: Recording,
  breathe: Breathe,
  visit?: (cursor: Cursor, work: number) => void,
): Promise<Match> {
  const match = createMatch(setup);
  const cursor = { match, played: 0 };
  const budget = Math.min(MOST_WORK, BASE_WORK + WORK_AN_INPUT * inputs.length);
  let work = 0;
  let rested = 0;
  visit?.(cursor, work);
  while (match.phase !== 'over' && (match.time < end || cursor.played < inputs.length)) {
    const limit = Math.min(end, match.time + STRIDE);
    const input = inputs[cursor.played];
    const due = input && input.time <= limit ? [input] : [];
    cursor.played += due.length;
    work += due.length + advance(match, due, due[0]?.time ?? limit);
    const flooded = match.seats.some(
      ({ waiting, outgoing }) => waiting.length + outgoing.length > MOST_ATTACKS_WAITING,
    );
    if (work > budget || flooded) throw new Error('it takes far more work to play than any real game');
    visit?.(cursor, work);
    if (work - rested < WORK_A_SPELL) continue;
    rested = work;
    await breathe();
  }
  return match;
}
