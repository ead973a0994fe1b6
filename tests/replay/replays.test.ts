import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseReplay } from '../../main/library/replay-files';
import { modern } from '../../shared/content/rulesets/modern';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import { advance, createMatch } from '../../shared/engine/match';
import { createInputWriter, decodeInputs } from '../../shared/replay/input-encoding';
import { simulate } from '../../shared/replay/simulate';
import { extendSplits, gapTo, splitsOf } from '../../shared/replay/splits';
import { buildTimeline, pieceStep, seek } from '../../shared/replay/timeline';
import { matchesOutcome } from '../../shared/stored/outcome';
import { recordingOf, type Replay } from '../../shared/stored/replay';
import { MINUTE, MS, SECOND } from '../../shared/time';
import { anyLog, anyScript, mashing } from '../engine/random-play';
import { firstTo, RULESETS, setupFor, versusFor } from '../support/engine';
import { atOnce, bytesOf, replayOf } from '../support/replays';

/** Whole ms, spread by `stretch`, and on either seat. */
const timed = (log: readonly Input[], stretch = 1, seats = 1): Input[] =>
  log.map((input, index) => ({
    ...input,
    seat: index % seats,
    time: Math.floor(input.time / MS) * MS * stretch,
  }));

test('any log comes back from its text, however it was written in parts', () => {
  fc.assert(
    fc.property(anyLog(), fc.constantFrom(1, 195, 997), fc.nat(200), (given, stretch, cut) => {
      const log = timed(given, stretch, 8);
      const write = createInputWriter(8);
      write(log.slice(0, cut));
      expect(decodeInputs(write(log))).toEqual(log.toSorted((a, b) => a.time - b.time || a.seat - b.seat));
    }),
    { seed: 1 },
  );
});

describe.each(RULESETS.map((rules, seed) => ({ rules, seed })))('$rules.name', ({ rules, seed }) => {
  const anyGame = fc.oneof(
    anyScript(rules).map(({ setup, inputs }) => ({ setup, log: timed(inputs) })),
    anyLog().map((log) => ({ setup: versusFor(rules), log: timed(log, 1, 2) })),
  );

  test('any game, through its file, replays to the same state; and seeking equals playing through', () =>
    fc.assert(
      fc.asyncProperty(anyGame, fc.array(fc.nat(1000), { maxLength: 5 }), async ({ setup, log }, places) => {
        const replay = parseReplay(bytesOf(replayOf(setup, log))) as Replay;
        const timeline = await buildTimeline(recordingOf(replay), atOnce);
        const playedTo = (time: number) => {
          const match = createMatch(setup);
          advance(
            match,
            log.filter((input) => input.time <= time),
            time,
          );
          return match;
        };
        expect(timeline.last).toEqual(playedTo(replay.end * MS));
        expect(matchesOutcome(timeline.last, replay.outcome)).toBe(true);
        for (const place of places) {
          const time = Math.floor((timeline.end / MS) * (place / 1000)) * MS;
          expect(seek(timeline, time).match).toEqual(playedTo(time));
        }
      }),
      { seed, numRuns: 12 },
    ));
});

const tapsAt = (held: number, ...times: number[]): Input[] =>
  times.flatMap((ms) => [held, 0].map((now, edge) => ({ time: (ms + 5 * edge) * MS, seat: 0, held: now })));

test('steps go from piece to piece both ways, passing over holds, and stop at the ends', async () => {
  const inputs = [
    ...tapsAt(BUTTON.hard, 100),
    ...tapsAt(BUTTON.hold, 500),
    ...tapsAt(BUTTON.hard, 9000, 9200),
  ];
  const timeline = await buildTimeline({ setup: setupFor(modern), inputs, end: 12 * SECOND }, atOnce);
  const stops = (from: number, direction: 1 | -1) =>
    Array.from({ length: 5 }, () => (from = pieceStep(timeline, from, direction)) / MS);
  expect(stops(0, 1)).toEqual([101, 9001, 9201, 12_000, 12_000]);
  expect(stops(timeline.end, -1)).toEqual([9201, 9001, 101, 0, 0]);
});

test('a recording that would take absurd work is given up, with rests on the way', async () => {
  const rules = {
    ...modern,
    speeds: { kind: 'row-times', times: [100] } as const,
    locking: { kind: 'blocked' } as const,
    width: 30,
    height: 100,
  };
  const setup = versusFor({ ...rules, entry: { ...modern.entry, row: 100 } }, [{}, {}], {
    mode: firstTo(9),
  });
  let rests = 0;
  const yieldTo = async () => void rests++;
  await expect(simulate({ setup, inputs: [], end: 2000 * MINUTE }, yieldTo)).rejects.toThrow('far more work');
  expect(rests).toBeGreaterThan(100);
});

test('pace compares two games at the same point, and a longer one with the final score', async () => {
  const setup = setupFor(modern, { mode: { goal: { kind: 'time', limit: 2 * MINUTE } } });
  const best = await splitsOf({ setup, inputs: tapsAt(BUTTON.hard, 500, 2500), end: 3 * SECOND }, atOnce);
  const match = createMatch(setup);
  const mine: number[] = [];
  const gapAt = (seconds: number, score: number) => {
    advance(match, [], seconds * SECOND);
    match.seats[0].tally.score = score;
    extendSplits(mine, match);
    return gapTo(best, mine);
  };
  expect(best.slice(0, 3)).toEqual([0, 38, 38]);
  expect([gapAt(0.5, 0), gapAt(1, 10), gapAt(1.5, 99), gapAt(2, 100), gapAt(9, 100)]).toEqual([
    null,
    -28,
    -28,
    62,
    100 - best[3],
  ]);
});

test('ten minutes at 30 presses and releases a second take under 100 kB, under any rules', () => {
  const log = mashing(1, 0, 18_000).map((input, index) => ({ ...input, time: index * 33 * MS }));
  for (const rules of RULESETS) expect(bytesOf(replayOf(setupFor(rules), log)).length).toBeLessThan(100_000);
});
