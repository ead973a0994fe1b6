import { endlessMode, type Setup } from '../engine/setup';
import { spawn } from '../engine/spawn';
import { beforeFirstPiece } from '../engine/start-position';
import type { Match } from '../engine/state';
import type { Board } from '../rules/board';
import { NEVER_FALLS } from '../rules/levels';
import type { Handling, Ruleset } from '../rules/ruleset';

/** A position to practise. Shapes go by index. */
export interface Start {
  readonly rows: Board['rows'];
  /** The first enters. After the last, the rules deal. */
  readonly queue: readonly number[];
  readonly hold: number | null;
}

export const EMPTY_START: Start = { rows: [], queue: [], hold: null };

/** A piece neither falls nor locks by itself, but soft and hard drop work as ever. */
export function withoutGravity(rules: Ruleset): Ruleset {
  const { locking } = rules;
  return {
    ...rules,
    speeds: [NEVER_FALLS],
    locking: locking.kind === 'delay' ? { ...locking, delay: NEVER_FALLS } : locking,
  };
}

/** The same rules in a well with two rows to spare above a stack. */
export function withRoomFor(rules: Ruleset, { rows }: Start): Ruleset {
  const more = Math.max(0, rows.length + 2 - rules.height);
  return { ...rules, height: rules.height + more, entry: { ...rules.entry, row: rules.entry.row + more } };
}

/** One seat, at the first level's speed for ever. */
export const practiceSetup = (rules: Ruleset, handling: Handling, seed: number): Setup => ({
  rules,
  mode: { ...endlessMode(rules, 'practice', 'Practice'), levels: 'fixed' },
  seed,
  seats: [{ handling, handicap: 0 }],
});

export function practiceMatch(setup: Setup, { rows, queue, hold }: Start): Match {
  const context = beforeFirstPiece(setup);
  const { seat } = context;
  Object.assign(seat, { board: { ...seat.board, rows }, queue, hold });
  spawn(context);
  return context.match;
}
