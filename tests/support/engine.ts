// Helpers for tests of the rules and the engine. They take any ruleset, whatever its width or pieces.
import fc from 'fast-check';
import { inputsOf } from '../../build/scenario/play';
import { PLAIN_HANDLING } from '../../shared/content/handling';
import { marathon, resolveMode } from '../../shared/content/modes';
import { OFFERS } from '../../shared/content/rulesets';
import type { MatchEvent } from '../../shared/engine/events';
import { BUTTON, type Button, type Input } from '../../shared/engine/inputs';
import { advance } from '../../shared/engine/match';
import { matchAt, type Position } from '../../shared/engine/position';
import type { Mode, Setup } from '../../shared/engine/setup';
import type { Match, Seat } from '../../shared/engine/state';
import { MS } from '../../shared/engine/time';
import { emptyBoard, type Board } from '../../shared/rules/board';
import { cellsOf } from '../../shared/rules/piece';
import type { Handling, Point, Ruleset } from '../../shared/rules/ruleset';
import { readBoard } from '../../shared/rules/text';
import { at, range } from '../../shared/util';

export const RULESETS: readonly Ruleset[] = OFFERS.map(({ rules }) => rules);

export interface Options {
  readonly level?: number;
  readonly handling?: Partial<Handling>;
  readonly mode?: Partial<Mode>;
  readonly seed?: number;
}

/** One seat in an endless Marathon, with every handling aid off. */
export function setupFor(rules: Ruleset, { level, handling, mode, seed = 1 }: Options = {}): Setup {
  const endless = resolveMode(marathon, { ...at(OFFERS, 0), rules }, 0);
  return {
    rules,
    mode: { ...endless, startLevel: level ?? rules.firstLevel, ...mode },
    seed,
    seats: [{ handling: { ...PLAIN_HANDLING, ...handling }, handicap: 0 }],
  };
}

export const repeated = (row: string, count: number): string[] => new Array<string>(count).fill(row);

export const boardOf = (rules: Ruleset, rows: readonly string[]): Board =>
  readBoard(emptyBoard(rules.width, rules.height + rules.buffer), rows, rules.shapes);

export const countCells = (board: Board): number =>
  board.rows.reduce((sum, row) => sum + row.cells.filter(Boolean).length, 0);

/** An empty well, in which the first of `queue` spawns. */
export const fresh = (queue = ''): Position => ({ board: [], queue });

/** A position whose active piece is drawn on the board with `*`. */
export function drawn(shape: string, turn: number, rows: readonly string[], queue = ''): Position {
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
export function play(setup: Setup, position: Position, keys: readonly Key[], until: number): Played {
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
  readonly position: Position;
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

const handlingTime = (usual: number): fc.Arbitrary<number> =>
  fc.oneof(fc.constantFrom(0, usual), fc.integer({ min: 1, max: 200 }));

export const anyHandling: fc.Arbitrary<Handling> = fc.record(
  {
    das: handlingTime(167),
    arr: handlingTime(33),
    softDrop: handlingTime(33),
    cut: handlingTime(0),
    keepCharge: fc.boolean(),
    turnOnSpawn: fc.boolean(),
    holdOnSpawn: fc.boolean(),
    dropGuard: handlingTime(0),
  },
  { noNullPrototype: true },
);

/** Round gaps put inputs on the very instants at which timers are due. */
const anyGap = fc.oneof(
  fc.constantFrom(0, 33, 35, 150, 167, 500).map((ms) => ms * MS),
  fc.noBias(fc.integer({ min: 1, max: 400 * MS })),
);

const anyChange = fc.oneof(
  { weight: 20, arbitrary: fc.constantFrom(0, BUTTON.soft, ...Object.values(BUTTON)) },
  { weight: 5, arbitrary: fc.nat(255) },
  { weight: 1, arbitrary: anyHandling },
);

/** Up to `most` inputs for the first seat: single buttons, chords and changes of handling. */
export const anyLog = (most = 200): fc.Arbitrary<Input[]> =>
  fc.array(fc.tuple(anyGap, anyChange), { maxLength: most, size: 'max' }).map((steps) => {
    let time = 0;
    return steps.map(([gap, change]) => {
      time += gap;
      return typeof change === 'number'
        ? { time, seat: 0, held: change }
        : { time, seat: 0, handling: change };
    });
  });

/**
 * Games in which random play clears rows: either the well is only as wide as a piece is long,
 * or it has its own width and is half full but for a shaft of that size.
 */
export function anyScript(rules: Ruleset): fc.Arbitrary<Script> {
  const shaft = Math.max(...rules.shapes.map(({ turns }) => at(turns, 0).length));
  const row = '.'
    .repeat(shaft)
    .padStart((rules.width + shaft) >> 1, '#')
    .padEnd(rules.width, '#');
  return fc
    .record({
      narrow: fc.boolean(),
      level: fc.constantFrom(...range(rules.firstLevel, rules.firstLevel + 20)),
      seed: fc.nat(0xffff_ffff),
      handling: anyHandling,
      inputs: anyLog(),
    })
    .map(({ narrow, inputs, ...options }) => ({
      setup: setupFor(narrow ? { ...rules, width: shaft } : rules, options),
      position: { board: narrow ? [] : repeated(row, rules.height >> 1), queue: '' },
      inputs,
      until: (inputs.at(-1)?.time ?? 0) + 700 * MS,
    }));
}
