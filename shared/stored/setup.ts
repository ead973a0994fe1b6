// The setup inside a replay. Unlike settings it cannot fall back, so one bad value refuses the file.
import * as v from 'valibot';
import type { Mode, SeatSetup, Setup } from '../engine/setup';
import { emptyBoard } from '../rules/board';
import { isClear } from '../rules/piece';
import { seeded } from '../rules/random';
import { handlingSchema, MAX_ROWS, rulesetSchema, type Ruleset } from '../rules/ruleset';
import { enteringPiece } from '../rules/spawn-position';
import { fields, integer, list, text } from '../schema';
import { SECOND } from '../time';
import { nameSchema } from './names';

const entersWell = (rules: Ruleset): boolean =>
  rules.shapes.every((each) =>
    isClear(emptyBoard(rules.width, rules.height + rules.buffer), enteringPiece(rules, each, seeded(0, 0))),
  );

const rules = v.pipe(
  rulesetSchema,
  v.check((each) => entersWell(each), 'has a piece that does not fit its well'),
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
  seats: list(fields<SeatSetup>({ handling: handlingSchema, handicap: integer(0, MAX_ROWS) }), 1, 2),
});
