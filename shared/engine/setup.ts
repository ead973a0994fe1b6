import type { Handling, Ruleset } from '../rules/ruleset';

/** What ends a game and what ranks it. Like a ruleset, it is data that a replay embeds. */
export interface Mode {
  readonly id: string;
  readonly name: string;
  readonly startLevel: number;
  /** The level follows the rules, stays where it started, or rises once in this many µs. */
  readonly levels: 'rules' | 'fixed' | number;
  /** Lines that end the game; 0 for no such end, here and in the next two. */
  readonly lines: number;
  /** µs. */
  readonly timeLimit: number;
  /** Garbage rows to dig out. */
  readonly garbage: number;
  /** Rounds that win a match of several seats. */
  readonly rounds: number;
  readonly rankedBy: 'score' | 'time' | 'wins';
}

export interface SeatSetup {
  readonly handling: Handling;
  /** Garbage rows that this seat starts each round with. */
  readonly handicap: number;
}

/** With its input log, everything that decides a match. */
export interface Setup {
  readonly rules: Ruleset;
  readonly mode: Mode;
  /** 32 bits, unsigned. */
  readonly seed: number;
  readonly seats: readonly SeatSetup[];
}

/** Autorepeat as the rules give it, with every aid off. */
export const PLAIN_HANDLING: Handling = {
  das: 167,
  arr: 33,
  softDrop: 33,
  cut: 0,
  keepCharge: false,
  turnOnSpawn: false,
  holdOnSpawn: false,
  dropGuard: 0,
};

/** Nothing but a top-out ends it. Every other mode is this with a few changes. */
export const endlessMode = ({ firstLevel }: Ruleset, id: string, name: string): Mode => ({
  id,
  name,
  startLevel: firstLevel,
  levels: 'rules',
  lines: 0,
  timeLimit: 0,
  garbage: 0,
  rounds: 0,
  rankedBy: 'score',
});
