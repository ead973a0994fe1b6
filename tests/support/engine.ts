// Helpers for tests of the rules and the engine. They take any ruleset, whatever its width or pieces.
import { inputsOf } from '../../build/scenario/play';
import { marathon, resolveMode } from '../../shared/content/modes';
import { RULESET_OPTIONS } from '../../shared/content/rulesets';
import type { MatchEvent } from '../../shared/engine/events';
import type { Button, Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import { type Mode, PLAIN_HANDLING, seatSetup, type Setup, type Targeting } from '../../shared/engine/setup';
import { parseStart, type StartText } from '../../shared/engine/start-text';
import type { Match, Seat } from '../../shared/engine/state';
import { type Board, emptyBoard } from '../../shared/rules/board';
import { readBoard } from '../../shared/rules/board-text';
import type { ClearStep } from '../../shared/rules/clears';
import { cellsOf } from '../../shared/rules/piece';
import type { Handling, Point, Ruleset } from '../../shared/rules/ruleset';
import { speedAt } from '../../shared/rules/speeds';
import { MS, SECOND } from '../../shared/time';
import { at } from '../../shared/util';

export const RULESETS: readonly Ruleset[] = RULESET_OPTIONS.map(({ rules }) => rules);

export interface Options {
  readonly level?: number;
  readonly handling?: Partial<Handling>;
  readonly mode?: Partial<Mode>;
  readonly seed?: number;
}

/** One seat in an endless Marathon, with every handling aid off. */
export function setupFor(rules: Ruleset, { level, handling, mode, seed = 1 }: Options = {}): Setup {
  const endless = resolveMode(marathon, { ...at(RULESET_OPTIONS, 0), rules }, 0);
  return {
    rules,
    mode: { ...endless, startLevel: level ?? rules.firstLevel, ...mode },
    seed,
    seats: [seatSetup({ handling: { ...PLAIN_HANDLING, ...handling } })],
  };
}

export interface Rival {
  readonly handling?: Partial<Handling>;
  readonly handicap?: number;
  readonly gentle?: boolean;
  readonly team?: number;
}

export const firstTo = (wins: number, targeting: Targeting = 'turns', evenOut = false): Partial<Mode> => ({
  goal: { kind: 'rounds', wins, targeting, evenOut, delivery: 'instant' },
});

/** A match whose first seat starts from a position. */
export const matchAt = (setup: Setup, position: StartText): Match =>
  createMatch({
    ...setup,
    seats: setup.seats.with(0, { ...setup.seats[0], start: parseStart(setup.rules, position) }),
  });

/** Two seats, first to two rounds, with a level every 30 s. */
export function versusFor(rules: Ruleset, rivals: readonly Rival[] = [{}, {}], options: Options = {}): Setup {
  const mode = { ...firstTo(2), levels: 30 * SECOND, ...options.mode };
  return {
    ...setupFor(rules, { ...options, mode }),
    seats: rivals.map(({ handling, ...rival }, team) =>
      seatSetup({ team, ...rival, handling: { ...PLAIN_HANDLING, ...handling } }),
    ),
  };
}

/**
 * The most µs for which a piece can get no lower and yet not lock: 58 s at Modern's level 1. Each run of the lock
 * delay may come with a kick two rows up and a fall cut short, and a turn in place may raise a piece by two rows.
 */
export function lockBound(rules: Ruleset, level: number): number {
  const { locking, delays } = rules;
  const row = speedAt(rules, level);
  const [runs, wait] = locking.kind === 'delay' ? [locking.resets + 1, locking.delay] : [1, delays.firstFall];
  return runs * (wait + 3 * row) + 2 * row;
}

export const repeated = (row: string, count: number): string[] => new Array<string>(count).fill(row);

export const boardOf = (rules: Ruleset, rows: readonly string[]): Board =>
  readBoard(emptyBoard(rules.width, rules.height + rules.buffer), rows, rules.shapes);

export const countCells = (board: Board): number =>
  board.rows.reduce((sum, row) => sum + row.cells.filter(Boolean).length, 0);

/** How many cells a step takes: whole rows, or whatever is inside a blast. */
export const cellsLost = ({ before, rows, blasts }: ClearStep): number =>
  blasts.length === 0
    ? rows.length * before.width
    : before.rows.flatMap(({ cells }, y) =>
        cells.filter(
          (cell, x) => cell && blasts.some((b) => x >= b.left && x <= b.right && y >= b.bottom && y <= b.top),
        ),
      ).length;

/** An empty well, in which the first of `queue` spawns. */
export const fresh = (queue = ''): StartText => ({ board: [], queue });

/** A position whose active piece is drawn on the board with `*`. */
export function drawn(shape: string, turn: number, rows: readonly string[], queue = ''): StartText {
  const cells = rows
    .toReversed()
    .flatMap((row, y) => [...row].flatMap((mark, x): Point[] => (mark === '*' ? [[x, y]] : [])));
  return { board: rows.map((row) => row.replaceAll('*', '.')), queue, piece: { shape, turn, cells } };
}

/** The active piece, sorted by x and then y. */
export const activeCells = ({ piece }: Seat): Point[] =>
  piece ? cellsOf(piece).sort((a, b) => a[0] - b[0] || a[1] - b[1]) : [];

export type Key = [ms: number, button: Button, edge: 'press' | 'release'];

/** Presses a button at `from` ms, and releases it at `to` if that is given. */
export function held(button: Button, from: number, to?: number): Key[] {
  const press: Key = [from, button, 'press'];
  return to === undefined ? [press] : [press, [to, button, 'release']];
}

export const taps = (button: Button, ...times: number[]): Key[] =>
  times.flatMap((time) => held(button, time, time));

export interface Played {
  readonly match: Match;
  readonly seat: Seat;
  readonly events: readonly MatchEvent[];
}

/** Plays keys, in any order, up to and including `until` ms. */
export function play(setup: Setup, position: StartText, keys: readonly Key[], until: number): Played {
  const match = matchAt(setup, position);
  const events: MatchEvent[] = [];
  advance(match, inputsOf(keys.filter(([ms]) => ms <= until)), Math.round(until * MS) + 1, events);
  return { match, seat: at(match.seats, 0), events };
}

/** When events of one kind happened, in ms. */
export const timesOf = ({ events }: Played, kind: MatchEvent['kind']): number[] =>
  events.filter((event) => event.kind === kind).map(({ time }) => time / MS);

/** A start and an input log that ends before `until` µs. */
export interface Script {
  readonly setup: Setup;
  readonly position: StartText;
  readonly inputs: readonly Input[];
  readonly until: number;
}

/** Plays a script with one call of `advance` for each of `cuts`, in µs, and one for the rest. */
export function playScript(
  { setup, position, inputs, until }: Script,
  cuts: readonly number[] = [],
  afterSlice?: (played: Played) => void,
): Played {
  const match = matchAt(setup, position);
  const events: MatchEvent[] = [];
  const played = (): Played => ({ match, seat: at(match.seats, 0), events });
  let next = 0;
  for (const cut of [...cuts.filter((time) => time < until).sort((a, b) => a - b), until]) {
    const first = next;
    while (next < inputs.length && at(inputs, next).time <= cut) next++;
    advance(match, inputs.slice(first, next), cut, events);
    afterSlice?.(played());
  }
  return played();
}
