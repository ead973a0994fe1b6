// How a game in progress has changed since it was last saved. Its size does not depend on the game's length.
import * as v from 'valibot';
import { sameHandling } from '../engine/inputs';
import { MAX_SEATS } from '../engine/setup';
import { integer, list, type Schema } from '../schema';
import { at } from '../util';
import { dateSchema, idSchema } from './names';
import { PROGRESS_FIELDS, type Replay, type ReplayProgress } from './replay';
import { SLOTS, type Unfinished } from './unfinished';

/** Its `inputs` and `handlings` are only the new ones. */
export interface GameStep extends ReplayProgress {
  readonly id: string;
  /** In ISO 8601. */
  readonly date: string;
  /** By seat: how many characters of the saved stream stay. After an undo that is not all of them. */
  readonly keptInputs: readonly number[];
  readonly keptHandlings: number;
}

export const gameStepSchema: Schema<GameStep> = v.strictObject({
  id: idSchema,
  date: dateSchema,
  keptInputs: list(integer(0), 1, MAX_SEATS),
  keptHandlings: integer(0),
  ...PROGRESS_FIELDS,
});

function sharedLength<T>(before: ArrayLike<T>, after: ArrayLike<T>, same: (a: T, b: T) => boolean): number {
  const most = Math.min(before.length, after.length);
  let length = 0;
  while (length < most && same(at(before, length), at(after, length))) length++;
  return length;
}

/** `rewound` says that the log may have been cut. Otherwise it has only grown, and need not be compared. */
export function stepBetween(
  before: ReplayProgress,
  after: ReplayProgress,
  rewound: boolean,
): Omit<GameStep, 'id' | 'date'> {
  const keptInputs = before.inputs.map((stream, seat) =>
    rewound ? sharedLength(stream, at(after.inputs, seat), Object.is) : stream.length,
  );
  const keptHandlings = sharedLength(before.handlings, after.handlings, sameHandling);
  return {
    keptInputs,
    keptHandlings,
    inputs: after.inputs.map((stream, seat) => stream.slice(at(keptInputs, seat))),
    handlings: after.handlings.slice(keptHandlings),
    end: after.end,
    outcome: after.outcome,
  };
}

function follows({ inputs, handlings }: Replay, step: GameStep): boolean {
  return (
    step.keptHandlings <= handlings.length &&
    step.inputs.length === inputs.length &&
    step.keptInputs.length === inputs.length &&
    inputs.every((stream, seat) => at(step.keptInputs, seat) <= stream.length)
  );
}

/** Null if the step does not follow from either game, or would take it past a replay's limit of inputs. */
export function withStep(unfinished: Unfinished, step: GameStep): Unfinished | null {
  const slot = SLOTS.find((each) => unfinished[each]?.id === step.id);
  const replay = slot && unfinished[slot];
  if (!replay || !follows(replay, step)) return null;
  const inputs = replay.inputs.map((stream, seat) => {
    const kept = at(step.keptInputs, seat);
    // Slicing would copy the whole stream at every step.
    return (kept < stream.length ? stream.slice(0, kept) : stream) + at(step.inputs, seat);
  });
  if (!v.is(PROGRESS_FIELDS.inputs, inputs)) return null;
  const handlings = [...replay.handlings.slice(0, step.keptHandlings), ...step.handlings];
  const { date, end, outcome } = step;
  return { ...unfinished, lastPlayed: slot, [slot]: { ...replay, date, inputs, handlings, end, outcome } };
}
