import * as v from 'valibot';
import { RULESET_IDS } from '../../shared/content/rulesets';
import { BUTTONS } from '../../shared/engine/inputs';

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ms = v.pipe(v.number(), v.minValue(0), v.maxValue(86_400_000));
const point = v.strictTuple([whole, whole]);

export const MOVES = ['left', 'right', 'cw', 'ccw', 'half', 'down', 'sonic', 'hard', 'hold'] as const;

const schema = v.object({
  name: v.string(),
  rules: v.picklist(RULESET_IDS),
  board: v.optional(v.array(v.string()), []),
  piece: v.optional(v.object({ shape: v.string(), turn: whole, cells: v.array(point) })),
  queue: v.optional(v.string(), ''),
  bombs: v.optional(v.string()),
  incoming: v.optional(
    v.array(v.strictTuple([whole, v.pipe(whole, v.minValue(1), v.maxValue(1000)), whole])),
  ),
  level: v.optional(whole),
  handling: v.optional(v.partial(v.object({ das: whole, arr: whole, softDrop: whole }))),
  moves: v.optional(v.array(v.picklist(MOVES))),
  keys: v.optional(v.array(v.strictTuple([ms, v.picklist(BUTTONS), v.picklist(['press', 'release'])]))),
  until: v.optional(ms),
  perft: v.optional(v.pipe(whole, v.minValue(1), v.maxValue(7))),
  expect: v.optional(v.record(v.string(), v.unknown())),
});

export type Scenario = v.InferOutput<typeof schema>;

/** Throws an error that names the field at fault. */
export function parseScenario(line: string): Scenario {
  const json: unknown = JSON.parse(line);
  const parsed = v.safeParse(schema, json);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new Error(`${v.getDotPath(issue) ?? 'scenario'}: ${issue.message}`);
  }
  const { moves, keys, until, perft, incoming } = parsed.output;
  if (moves && (keys || until !== undefined)) throw new Error('give either "moves" or "keys", not both');
  if (incoming && !moves) throw new Error('"incoming" needs "moves"');
  if (keys && until === undefined) throw new Error('"keys" needs "until"');
  if (!moves && until === undefined && !perft)
    throw new Error('nothing to play: give "moves", "perft", or "keys" and "until"');
  return parsed.output;
}
