// The rules inside a replay. Unlike settings they cannot fall back, so one bad value refuses the file.
// The bounds keep every loop in the engine short, and are far above what the game itself makes.
import * as v from 'valibot';
import type { Mode, SeatSetup, Setup } from '../engine/setup';
import { MINUTE, MS, SECOND } from '../engine/time';
import { emptyBoard, GARBAGE } from '../rules/board';
import { enteringPiece } from '../rules/spawn-position';
import { isClear } from '../rules/piece';
import { seeded } from '../rules/random';
import type {
  Attack,
  Entry,
  FramePacing,
  FreePacing,
  Handling,
  Kicks,
  Point,
  Ruleset,
  Scoring,
  Shape,
} from '../rules/ruleset';
import { fields, limited, list, text, integer, type Schema } from '../schema';
import { nameSchema } from './names';

const MAX_COLUMNS = 30;
const MAX_ROWS = 100;
const flag = v.boolean();
const handlingTime = integer(0, 10_000);

export const exactHandling = fields<Handling>({
  das: handlingTime,
  arr: handlingTime,
  softDrop: handlingTime,
  cut: handlingTime,
  keepCharge: flag,
  turnOnSpawn: flag,
  holdOnSpawn: flag,
  dropGuard: handlingTime,
});

const point: Schema<Point> = v.strictTuple([integer(-8, 8), integer(-8, 8)]);
const kickTable = list(list(point, 0, 32), 1, 4);

const shape = v.pipe(
  fields<Shape>({
    name: text(8),
    colour: integer(GARBAGE + 1, 63),
    turns: list(list(point, 1, 12), 1, 4),
    kicks: fields<Kicks>({ cw: kickTable, ccw: kickTable, half: kickTable }),
    spins: flag,
  }),
  v.check(({ turns, kicks }) =>
    [kicks.cw, kicks.ccw, kicks.half].every(({ length }) => length === turns.length),
  ),
);

const frames = integer(0, 1000);
const delay = integer(0, MINUTE);

const pacing = v.union([
  fields<FreePacing>({
    kind: v.literal('free'),
    lockDelay: v.nullable(integer(MS, MINUTE)),
    lockResets: integer(0, 1000),
    clearTime: delay,
    settleTime: delay,
  }),
  fields<FramePacing>({
    kind: v.literal('frames'),
    frame: integer(8 * MS, SECOND),
    das: frames,
    arr: frames,
    softDelay: frames,
    softRepeat: frames,
    firstHang: frames,
    entryDelays: list(frames, 1, 200),
    clearDelays: list(frames, 1, 200),
  }),
]);

function clearTable(amount: Schema<number>): Record<'rows' | 'spin' | 'mini' | 'allClear', Schema<number[]>> {
  const [filled, optional] = [list(amount, 1, 32), list(amount, 0, 32)];
  return { rows: filled, allClear: filled, spin: optional, mini: optional };
}

const points = integer(0, 1_000_000);
const garbage = integer(0, 100);

const scoring = fields<Scoring>({
  ...clearTable(points),
  extraRow: points,
  backToBackPercent: integer(0, 1000),
  backToBackAllClear: points,
  combo: points,
  softDrop: points,
  hardDrop: points,
  multiplier: v.picklist(['level-before', 'level-after-plus-one']),
});

const entersWell = (rules: Ruleset): boolean =>
  rules.shapes.every((each) =>
    isClear(emptyBoard(rules.width, rules.height + rules.buffer), enteringPiece(rules, each, seeded(0, 0))),
  );

const rules = v.pipe(
  fields<Ruleset>({
    id: text(200),
    name: nameSchema,
    width: limited(4, MAX_COLUMNS, `has a well more than ${MAX_COLUMNS} columns wide`),
    height: limited(4, MAX_ROWS, `has a well more than ${MAX_ROWS} rows high`),
    buffer: integer(0, 40),
    shapes: list(shape, 1, 64),
    randomizer: v.picklist(['bag', 'uniform', 'reroll']),
    entry: fields<Entry>({
      row: integer(0, 200),
      column: v.picklist(['centre-left', 'centre-right', 'random']),
      lastColumn: integer(0, MAX_COLUMNS),
      falls: flag,
    }),
    previews: integer(0, 12),
    hold: flag,
    ghost: flag,
    dropButton: v.picklist(['drop', 'turn', 'nothing']),
    gravity: v.picklist(['naive', 'sticky', 'cascade']),
    topOut: v.picklist(['wholly-above', 'partly-above', 'overlap']),
    pacing,
    handling: v.nullable(exactHandling),
    firstLevel: integer(0, 1000),
    speeds: list(integer(100, MINUTE), 1, 200),
    progression: v.union([
      v.looseObject({ kind: v.picklist(['tens', 'late-first']) }),
      v.looseObject({
        kind: v.literal('goal'),
        perLevel: integer(1, 1000),
        credits: list(integer(0, 1000), 1, 32),
      }),
    ]),
    scoring,
    attack: fields<Attack>({
      ...clearTable(garbage),
      extraRow: garbage,
      backToBack: garbage,
      combo: list(garbage, 1, 64),
    }),
  }),
  v.check(entersWell, 'has a piece that does not fit its well'),
);

export const setupSchema = fields<Setup>({
  rules,
  mode: fields<Mode>({
    id: text(100),
    name: nameSchema,
    startLevel: integer(0, 1000),
    levels: v.union([v.picklist(['rules', 'fixed']), integer(SECOND)]),
    lines: integer(0, 100_000),
    timeLimit: integer(0),
    garbage: integer(0, 100_000),
    rounds: integer(0, 9),
    rankedBy: v.picklist(['score', 'time', 'wins']),
  }),
  seed: integer(0, 0xffff_ffff),
  seats: list(fields<SeatSetup>({ handling: exactHandling, handicap: integer(0, MAX_ROWS) }), 1, 2),
});
