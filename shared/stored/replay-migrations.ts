// Brings stored replays up to the current version. Their contents are unchecked here: whatever does not have the
// old form is passed on unchanged, for the schema to accept or refuse.
import * as v from 'valibot';
import type { Goal } from '../engine/setup';
import { EMPTY_START } from '../engine/start-position';
import { CHORD, decodeActions, encodeAction, HANDLING } from '../replay/input-encoding';
import { handlingSchema } from '../rules/ruleset';
import { isRecord, list } from '../schema';
import { at } from '../util';

type Json = Record<string, unknown>;

const within = (parent: Json, key: string, change: (child: Json) => Json): Json => {
  const child = parent[key];
  return isRecord(child) ? { ...parent, [key]: change(child) } : parent;
};

const number = v.number();
const freePacing = v.looseObject({
  kind: v.literal('free'),
  lockDelay: v.nullable(number),
  lockResets: number,
  clearTime: number,
  settleTime: number,
});
const framePacing = v.looseObject({
  kind: v.literal('frames'),
  frame: number,
  firstHang: number,
  entryDelays: list(number, 1, 200),
  clearDelays: list(number, 1, 200),
});

/** Version 1's `pacing` decided the sampling, the locking and the delays together. */
function splitPacing(old: Json): Json {
  const { pacing, ...rules } = old;
  if (v.is(freePacing, pacing)) {
    const { lockDelay, lockResets, clearTime, settleTime, ...sampling } = pacing;
    return {
      ...rules,
      sampling: { ...sampling, kind: 'instant' },
      locking:
        lockDelay === null ? { kind: 'blocked' } : { kind: 'delay', delay: lockDelay, resets: lockResets },
      delays: { firstFall: 0, entry: [0], clear: [clearTime], settle: settleTime },
    };
  }
  const framed = v.safeParse(framePacing, pacing);
  if (!framed.success) return old;
  const { firstHang, entryDelays, clearDelays, ...sampling } = framed.output;
  const duration = (frames: number): number => frames * sampling.frame;
  return {
    ...rules,
    sampling,
    locking: { kind: 'blocked' },
    delays: {
      firstFall: duration(firstHang),
      entry: entryDelays.map(duration),
      clear: clearDelays.map(duration),
      settle: 0,
    },
  };
}

const oldMode = v.looseObject({
  lines: number,
  timeLimit: number,
  garbage: number,
  rounds: number,
  rankedBy: v.string(),
});

/** Version 1's mode had a field for each way of ending, with 0 for none. */
function toGoal(old: Json): Json {
  if (!v.is(oldMode, old)) return old;
  const { lines, timeLimit, garbage, rounds, rankedBy, ...mode } = old;
  const goals: (Goal | false)[] = [
    rounds !== 0 && { kind: 'rounds', wins: rounds, targeting: 'turns', evenOut: false, delivery: 'instant' },
    garbage !== 0 && { kind: 'dig', rows: garbage },
    timeLimit !== 0 && { kind: 'time', limit: timeLimit },
    lines !== 0 && { kind: rankedBy === 'time' ? 'race' : 'lines', lines },
  ];
  return { ...mode, goal: goals.find(Boolean) ?? { kind: 'endless' } };
}

/** Version 1 copied unknown fields of the settings file into a handling, and ignored them. */
function knownHandling(old: unknown): unknown {
  const parsed = v.safeParse(v.object(handlingSchema.entries), old);
  return parsed.success ? parsed.output : old;
}

const mapList = (old: unknown, change: (item: unknown, index: number) => unknown): unknown =>
  Array.isArray(old) ? old.map(change) : old;

/** The fields that version 1's rules lacked, each set to what version 1 did. */
function withVersion2Rules(old: Json): Json {
  const adding =
    (added: Json) =>
    (child: Json): Json => ({ ...added, ...child });
  const rules = {
    opening: { first: [], history: [] },
    ghostUntil: null,
    bombs: null,
    versusSpeed: null,
    streaks: 'quads-and-spins',
    grades: null,
    garbage: { delay: 500_000, openerLocks: 0 },
    ...old,
    shapes: mapList(old.shapes, (shape) =>
      isRecord(shape) ? { immobileSpins: false, centreColumn: false, ...shape } : shape,
    ),
    speeds: Array.isArray(old.speeds) ? { kind: 'row-times', times: old.speeds } : old.speeds,
  };
  const entered = within(rules, 'entry', adding({ raises: false }));
  const scored = within(entered, 'scoring', adding({ cell: 0, comboMultiplies: false, allClearFactor: 1 }));
  return within(scored, 'attack', adding({ kind: 'added' }));
}

const withTeamAndStart = (seat: unknown, index: number): unknown =>
  isRecord(seat)
    ? { team: index, start: EMPTY_START, ...seat, handling: knownHandling(seat.handling) }
    : seat;

/** Version 1 had one stream for both seats, in which the second seat's actions were 10 higher. */
function splitStreams(text: string): string[] {
  const streams = [0, 1].map(() => ({ text: '', ms: 0 }));
  const readable = decodeActions(text, (ms, combined, readArgument) => {
    const stream = at(streams, Math.floor(combined / 10));
    const action = combined % 10;
    const argument = action === CHORD || action === HANDLING ? readArgument() : null;
    stream.text += encodeAction(ms - stream.ms, action, argument);
    stream.ms = ms;
    return argument === null || argument >= 0;
  });
  // The schema refuses this as garbled.
  return readable ? streams.map((stream) => stream.text) : [text];
}

function toVersion2(old: Json): Json {
  const { setup, inputs, handlings } = old;
  if (!isRecord(setup) || typeof inputs !== 'string') return old;
  const twoSeats = Array.isArray(setup.seats) && setup.seats.length === 2;
  return {
    ...old,
    setup: {
      ...within(
        within(setup, 'rules', (rules) => withVersion2Rules(splitPacing(rules))),
        'mode',
        toGoal,
      ),
      seats: mapList(setup.seats, withTeamAndStart),
    },
    inputs: twoSeats ? splitStreams(inputs) : [inputs],
    handlings: mapList(handlings, knownHandling),
  };
}

export const REPLAY_MIGRATIONS = [toVersion2];
