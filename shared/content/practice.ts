import { createMatch } from '../engine/match';
import { newSeat } from '../engine/seat';
import type { Setup } from '../engine/setup';
import { spawn } from '../engine/spawn';
import type { Match } from '../engine/state';
import { NEVER } from '../engine/time';
import type { Board } from '../rules/board';
import type { Handling, Ruleset } from '../rules/ruleset';

/** A position to practise. Shapes go by index. */
export interface Start {
  readonly rows: Board['rows'];
  /** The first enters. After the last, the rules deal. */
  readonly queue: readonly number[];
  readonly hold: number | null;
}

export const EMPTY_START: Start = { rows: [], queue: [], hold: null };

/** Never comes, and yet leaves room to be added to a time. */
const AGES = Math.floor(NEVER / 4);

/** A piece neither falls nor locks by itself, but soft and hard drop work as ever. */
export function withoutGravity(rules: Ruleset): Ruleset {
  const { pacing } = rules;
  const waits = pacing.kind === 'free' && pacing.lockDelay !== null;
  return { ...rules, speeds: [AGES], pacing: waits ? { ...pacing, lockDelay: AGES } : pacing };
}

/** The same rules in a well with two rows to spare above a stack. */
export function withRoomFor(rules: Ruleset, { rows }: Start): Ruleset {
  const more = Math.max(0, rows.length + 2 - rules.height);
  return { ...rules, height: rules.height + more, entry: { ...rules.entry, row: rules.entry.row + more } };
}

export function practiceMatch(rules: Ruleset, handling: Handling, seed: number, start: Start): Match {
  const setup: Setup = {
    rules,
    mode: {
      ...{ id: 'practice', name: 'Practice', startLevel: rules.firstLevel, levels: 'fixed' },
      ...{ lines: 0, timeLimit: 0, garbage: 0, rounds: 0, rankedBy: 'score' },
    },
    seed,
    seats: [{ handling, handicap: 0 }],
  };
  const match = createMatch(setup);
  const seat = (match.seats[0] = newSeat(setup, 0, 0));
  Object.assign(seat, { board: { ...seat.board, rows: start.rows }, queue: start.queue, hold: start.hold });
  spawn({ match, seat, events: null });
  return match;
}
