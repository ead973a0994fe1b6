// Brings stored replays up to the current version. Their contents are unchecked here: whatever does not have the
// old form is passed on unchanged, for the schema to accept or refuse.
import * as v from 'valibot';
import { isRecord, list } from '../schema';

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

function toVersion2(replay: Json): Json {
  return within(replay, 'setup', (setup) => within(setup, 'rules', splitPacing));
}

export const REPLAY_MIGRATIONS = [toVersion2];
