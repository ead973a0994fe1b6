// Every rule field, declared once: the types are inferred from this schema. A replay embeds its rules, so the
// schema is strict, and its bounds keep every loop in the engine short.
import * as v from 'valibot';
import { integer, limited, list, text, type Infer, type Schema } from '../schema';
import { MINUTE, MS, SECOND } from '../time';

export const MAX_COLUMNS = 30;
export const MAX_ROWS = 100;
/** Colours 0 and 1 are an empty cell and garbage. */
const FIRST_PIECE_COLOUR = 2;
export const MAX_COLOUR = 63;

const flag = v.boolean();
const frameCount = integer(0, 1000);
/** µs. */
const duration = integer(0, MINUTE);

const point = v.strictTuple([integer(-8, 8), integer(-8, 8)]);
/** For each starting turn, the offsets tried in order. An empty list refuses the rotation. */
const kickTable = list(list(point, 0, 32), 1, 4);

const shape = v.pipe(
  v.strictObject({
    name: text(8),
    /** An index into the palette. */
    colour: integer(FIRST_PIECE_COLOUR, MAX_COLOUR),
    /** Cells around the piece's origin, for each turn (orientation) clockwise from spawn. */
    turns: list(list(point, 1, 12), 1, 4),
    kicks: v.strictObject({ cw: kickTable, ccw: kickTable, half: kickTable }),
    /** Whether the three-corner rule applies. The origin is then the centre, and turn 0 points up. */
    spins: flag,
  }),
  v.check(({ turns, kicks }) => Object.values(kicks).every(({ length }) => length === turns.length)),
);

/** Where a new piece appears. */
const entry = v.strictObject({
  /** The y of its origin. */
  row: integer(0, 200),
  /** Centred, rounding that way, or with its left edge on a random column that fits. */
  column: v.picklist(['centre-left', 'centre-right', 'random']),
  /** The highest column that a random entry may draw. */
  lastColumn: integer(0, MAX_COLUMNS),
  /** Whether it at once falls one row if it can. */
  falls: flag,
});

/** ms. 0 means instant, or off for `cut` and `dropGuard`. */
const handlingTime = integer(0, 10_000);

/** How buttons become moves. */
export const handlingSchema = v.strictObject({
  das: handlingTime,
  arr: handlingTime,
  softDrop: handlingTime,
  /** How long held directions wait after a spawn. */
  cut: handlingTime,
  /** Whether a direction stays charged while the opposite one overrides it. */
  keepCharge: flag,
  turnOnSpawn: flag,
  holdOnSpawn: flag,
  /** Hard drop is ignored this long after a piece locks by itself, and half as long after a hard drop. */
  dropGuard: handlingTime,
});

const frameSampling = v.strictObject({
  kind: v.literal('frames'),
  /** µs. The other figures count frames, and replace the times in the handling. */
  frame: integer(8 * MS, SECOND),
  das: frameCount,
  arr: frameCount,
  softDelay: frameCount,
  softRepeat: frameCount,
});

/** When the buttons are read: the moment they change, or once a frame. */
const sampling = v.variant('kind', [v.strictObject({ kind: v.literal('instant') }), frameSampling]);

/** When a piece locks: as soon as a fall is blocked, or after resting for `delay` µs. */
const locking = v.variant('kind', [
  v.strictObject({ kind: v.literal('blocked') }),
  v.strictObject({
    kind: v.literal('delay'),
    delay: integer(MS, MINUTE),
    /** How many times a move may restart the delay. */
    resets: integer(0, 1000),
  }),
]);

const delays = v.strictObject({
  /** Before a round's first piece starts to fall. Soft drop ends it early. */
  firstFall: duration,
  /** Between pieces, by the y of the locked piece's origin. The last holds from there up. */
  entry: list(duration, 1, 200),
  /** How long full rows show, by the frame count at the lock modulo the length of this list. */
  clear: list(duration, 1, 200),
  /** For each row that groups fall after a clear. */
  settle: duration,
});

/** Each list is indexed by rows cleared. Past the end of `rows`, each row adds `extraRow`. */
export interface ClearTable extends Readonly<Record<ClearList, readonly number[]>> {
  readonly extraRow: number;
}
type ClearList = 'rows' | 'spin' | 'mini' | 'allClear';

const clearTable = (amount: Schema<number>): Record<ClearList, Schema<number[]>> => ({
  rows: list(amount, 1, 32),
  spin: list(amount, 0, 32),
  mini: list(amount, 0, 32),
  allClear: list(amount, 1, 32),
});

const points = integer(0, 1_000_000);
const garbageRows = integer(0, 100);

const scoring = v.strictObject({
  ...clearTable(points),
  extraRow: points,
  backToBackPercent: integer(0, 1000),
  backToBackAllClear: points,
  combo: points,
  softDrop: points,
  hardDrop: points,
  /** What points are multiplied by. */
  multiplier: v.picklist(['level-before', 'level-after-plus-one']),
});

const attack = v.strictObject({
  ...clearTable(garbageRows),
  extraRow: garbageRows,
  backToBack: garbageRows,
  /** By the number of clears in a row before this one. */
  combo: list(garbageRows, 1, 64),
});

/**
 * `tens`: one level for each ten lines. `late-first`: the same, but a high start delays the first rise.
 * `goal`: clears take `credits[rows]` off a goal of `perLevel` times the level.
 */
const progression = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['tens', 'late-first']) }),
  v.strictObject({
    kind: v.literal('goal'),
    perLevel: integer(1, 1000),
    credits: list(integer(0, 1000), 1, 32),
  }),
]);

export const rulesetSchema = v.strictObject({
  id: text(200),
  name: v.pipe(text(256), v.nonEmpty()),
  width: limited(4, MAX_COLUMNS, `has a well more than ${MAX_COLUMNS} columns wide`),
  height: limited(4, MAX_ROWS, `has a well more than ${MAX_ROWS} rows high`),
  /** Rows above the well in which a piece may stand. */
  buffer: integer(0, 40),
  shapes: list(shape, 1, 64),
  randomizer: v.picklist(['bag', 'uniform', 'reroll']),
  entry,
  previews: integer(0, 12),
  hold: flag,
  ghost: flag,
  dropButton: v.picklist(['drop', 'turn', 'nothing']),
  /** How the stack falls after a clear. */
  gravity: v.picklist(['naive', 'sticky', 'cascade']),
  /**
   * Which lock ends the game. Except under `overlap`, spawning over filled cells ends it too.
   * Under `overlap`, cells that lock above the well are discarded.
   */
  topOut: v.picklist(['wholly-above', 'partly-above', 'overlap']),
  sampling,
  locking,
  delays,
  /** Set where the rules fix the handling; null leaves it to the player. */
  handling: v.nullable(handlingSchema),
  firstLevel: integer(0, 1000),
  /** µs a row, from the first level up; the last holds from there on. */
  speeds: list(integer(100, MINUTE), 1, 200),
  progression,
  scoring,
  attack,
});

export type Ruleset = Infer<typeof rulesetSchema>;
/** [x, y], with x = 0 at the left and y = 0 at the floor. */
export type Point = Infer<typeof point>;
export type Shape = Infer<typeof shape>;
export type Kicks = Shape['kicks'];
export type Rotation = keyof Kicks;
export type Handling = Infer<typeof handlingSchema>;
export type FrameSampling = Infer<typeof frameSampling>;
export type Scoring = Ruleset['scoring'];
export type Gravity = Ruleset['gravity'];
export type Randomizer = Ruleset['randomizer'];
