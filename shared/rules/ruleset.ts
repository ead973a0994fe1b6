// Every rule field, declared once, here or in `scoring-schema.ts`: the types are inferred. A replay embeds its rules, so the
// schema is strict, and its bounds keep every loop in the engine short.
import * as v from 'valibot';
import { t } from '../messages/translate';
import { type Infer, integer, limited, list, text } from '../schema';
import { MINUTE, MS, SECOND } from '../time';
import { attackSchema, gradesSchema, scoringSchema } from './scoring-schema';

export const MAX_COLUMNS = 30;
export const MAX_ROWS = 100;
/** Colours 0 and 1 are an empty cell and garbage. */
const FIRST_PIECE_COLOUR = 2;
export const MAX_COLOUR = 63;
export const MAX_SHAPES = 64;
export const MAX_SHAPE_CELLS = 12;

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
    turns: list(list(point, 1, MAX_SHAPE_CELLS), 1, 4),
    kicks: v.strictObject({ cw: kickTable, ccw: kickTable, half: kickTable }),
    /** Whether the three-corner rule applies. The origin is then the centre, and turn 0 points up. */
    spins: flag,
    /** Whether a turn that leaves it unable to move any way is a mini spin. */
    immobileSpins: flag,
    /** Whether kicks are refused when the first blocked cell, by rows from the top, is in the origin's column. */
    centreColumn: flag,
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
  /** Whether a piece that is blocked after a clear is raised until it fits. */
  raises: flag,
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

/** Turn before shift, a turn on entry, gravity in parts of a row, and a soft drop that locks. See `arcade-frames.ts`. */
const arcadeSampling = v.strictObject({
  kind: v.literal('arcade'),
  /** µs. The other figures count frames. */
  frame: integer(8 * MS, SECOND),
  das: frameCount,
  /** Between pieces, directions are read only from the first to the second of these before the entry. */
  chargeWindow: v.strictTuple([frameCount, frameCount]),
});

/** When the buttons are read: the moment they change, or once a frame. */
const sampling = v.variant('kind', [
  v.strictObject({ kind: v.literal('instant') }),
  frameSampling,
  arcadeSampling,
]);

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

/**
 * `tens`: one level for each ten lines. `late-first`: the same, but a high start delays the first rise.
 * `pieces`: each piece and each row adds a level, up to `last`; only a clear passes a hundred or reaches `last`.
 * `goal`: clears take `credits[rows]` off a goal of `perLevel` times the level.
 */
const progression = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['tens', 'late-first']) }),
  v.strictObject({ kind: v.literal('pieces'), last: integer(1, 1000) }),
  v.strictObject({
    kind: v.literal('goal'),
    perLevel: integer(1, 1000),
    credits: list(integer(0, 1000), 1, 32),
  }),
]);

/** How fast pieces fall at each level. The last entry holds from there on. */
const speeds = v.variant('kind', [
  /** µs a row, from the first level up. */
  v.strictObject({ kind: v.literal('row-times'), times: list(integer(100, MINUTE), 1, 200) }),
  /** From each level, the 256ths of a row that a piece falls in a frame of `frame` µs. */
  v.strictObject({
    kind: v.literal('rows-a-frame'),
    frame: integer(8 * MS, SECOND),
    steps: list(v.strictTuple([integer(0, 1000), integer(1, 256 * 40)]), 1, 200),
  }),
]);

/** Thousandths of a row a second: `start`, plus `rise` for each second of a round after the first `after`. */
const versusSpeed = v.strictObject({
  start: integer(100, 1_000_000),
  after: integer(0, 100_000),
  rise: integer(0, 1_000_000),
});

/** [width, height]. */
const blastSize = v.strictTuple([integer(2, 2 * MAX_COLUMNS), integer(1, 2 * MAX_ROWS)]);

/** Full rows stay, and their bombs go off. See `bombs.ts`. */
const bombs = v.strictObject({
  /** One piece in this many is all bombs. Each other has one. */
  allBombsEvery: integer(1, 1000),
  /** A small bomb's blast, by the number of full rows from 1. The last holds from there on. */
  small: list(blastSize, 1, 32),
  big: blastSize,
});

const shapeIndexes = list(integer(0, MAX_SHAPES - 1), 0, MAX_SHAPES);

export const rulesetSchema = v.strictObject({
  id: text(200),
  name: v.pipe(text(256), v.nonEmpty()),
  width: limited(4, MAX_COLUMNS, () =>
    t('The replay has a well more than {limit, number} columns wide.', { limit: MAX_COLUMNS }),
  ),
  height: limited(4, MAX_ROWS, () =>
    t('The replay has a well more than {limit, number} rows high.', { limit: MAX_ROWS }),
  ),
  /** Rows above the well in which a piece may stand. */
  buffer: integer(0, 40),
  shapes: list(shape, 1, MAX_SHAPES),
  randomizer: v.picklist(['bag', 'uniform', 'reroll', 'history']),
  /** The shapes that may come first (any, if it is empty), and those that count as dealt before it. */
  opening: v.strictObject({ first: shapeIndexes, history: shapeIndexes }),
  entry,
  previews: integer(0, 12),
  hold: flag,
  ghost: flag,
  /** The level from which there is no ghost. */
  ghostUntil: v.nullable(integer(0, 1000)),
  dropButton: v.picklist(['drop', 'turn', 'nothing']),
  /** How the stack falls after a clear. */
  gravity: v.picklist(['naive', 'sticky', 'cascade']),
  bombs: v.nullable(bombs),
  /**
   * Which lock ends the game. Except under `overlap`, spawning over filled cells ends it too.
   * Under `overlap`, cells that lock above the well are discarded.
   */
  topOut: v.picklist(['wholly-above', 'partly-above', 'overlap', 'none']),
  sampling,
  locking,
  delays,
  /** Set where the rules fix the handling; null leaves it to the player. */
  handling: v.nullable(handlingSchema),
  firstLevel: integer(0, 1000),
  speeds,
  /** Where it is set, Versus goes by this and not by the level. */
  versusSpeed: v.nullable(versusSpeed),
  progression,
  /** Which clears are difficult, and so count back to back. With `none` there are no combos either. */
  streaks: v.picklist(['none', 'quads-and-spins', 'quads-spins-and-all-clears']),
  scoring: scoringSchema,
  grades: v.nullable(gradesSchema),
  attack: attackSchema,
  garbage: v.strictObject({
    /** From being sent to being ready to rise. */
    delay: duration,
    /** For this many locks of a round, a seat that has sent no more than is waiting for it cancels double. */
    openerLocks: integer(0, 1000),
  }),
});

export type Ruleset = Infer<typeof rulesetSchema>;
/** [x, y], with x = 0 at the left and y = 0 at the floor. */
export type Point = Infer<typeof point>;
export type Shape = Infer<typeof shape>;
export type Kicks = Shape['kicks'];
export type Rotation = keyof Kicks;
export type Handling = Infer<typeof handlingSchema>;
export type FrameSampling = Infer<typeof frameSampling>;
export type ArcadeSampling = Infer<typeof arcadeSampling>;
export type BombRules = Infer<typeof bombs>;
export type Gravity = Ruleset['gravity'];
export type Randomizer = Ruleset['randomizer'];
