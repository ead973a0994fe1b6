// The rule fields for what a clear earns: points, garbage and grades.
import * as v from 'valibot';
import { type Infer, integer, list, type Schema, text } from '../schema';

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

export const scoringSchema = v.strictObject({
  ...clearTable(points),
  extraRow: points,
  /** For each cell that a clear empties. */
  cell: points,
  backToBackPercent: integer(0, 1000),
  backToBackAllClear: points,
  /** Added for each earlier clear of a combo. */
  combo: points,
  /** Whether points are multiplied by 1, plus 2 for each row beyond the first in each clear of the combo. */
  comboMultiplies: v.boolean(),
  /** Multiplies the points of a clear that empties the well. */
  allClearFactor: integer(1, 100),
  softDrop: points,
  hardDrop: points,
  /** What points are multiplied by. The last is a quarter of level plus rows, plus the frames of soft drop. */
  multiplier: v.picklist(['level-before', 'level-after-plus-one', 'quarter-level-plus-soft']),
});

const attackTable = {
  ...clearTable(garbageRows),
  extraRow: garbageRows,
  backToBack: garbageRows,
  /** By the number of clears in a row before this one. */
  combo: list(garbageRows, 1, 64),
};

/**
 * `added`: a clear makes one attack, the sum of its table entries.
 * `multiplied`: each earlier clear of a combo adds a quarter, and `combo` is for a clear worth nothing by itself.
 * A surge and an empty well are attacks of their own.
 */
export const attackSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('added'), ...attackTable }),
  v.strictObject({
    kind: v.literal('multiplied'),
    ...attackTable,
    /** Added when a spin or a quad clears garbage. */
    garbageClear: garbageRows,
    /** Ending a streak of at least this many difficult clears sends a surge. */
    surgeFrom: integer(2, 1000),
    /** In Versus, attacks grow by `perMille` for each second of a round after the first `after`. */
    growth: v.strictObject({ after: integer(0, 100_000), perMille: integer(0, 100) }),
  }),
]);

export const gradesSchema = v.strictObject({
  /** From the lowest up, each with the score that earns it. */
  steps: list(v.strictObject({ name: text(8), score: integer(0) }), 1, 64),
  /** The grade for passing every check, in a game from the first level. */
  top: text(8),
  /** Each is made by the clear that reaches its level. `time` is µs. */
  checks: list(v.strictObject({ level: integer(1, 1000), score: integer(0), time: integer(0) }), 1, 16),
});

export type Scoring = Infer<typeof scoringSchema>;
export type Attack = Infer<typeof attackSchema>;
export type Grades = Infer<typeof gradesSchema>;
