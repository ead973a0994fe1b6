// Sampling, locking and delays are independent: these are the combinations that no built-in ruleset has.
import { expect, test } from 'vitest';
import { modern } from '../../shared/content/rulesets/modern';
import { MS } from '../../shared/time';
import { drawn, fresh, play, setupFor, taps, timesOf, type Key } from '../support/engine';

const FRAME = 20;
const sampling = { kind: 'frames', frame: FRAME * MS, das: 16, arr: 6, softDelay: 3, softRepeat: 2 } as const;
const LANDED = drawn('O', 0, ['....**....', '....**....'], 'TI');

test('under frame sampling, a lock delay runs out on a frame, and a shift restarts it', () => {
  const setup = setupFor({ ...modern, sampling });
  expect(timesOf(play(setup, LANDED, [], 900), 'lock')).toEqual([500]);
  expect(timesOf(play(setup, LANDED, taps('left', 205), 900), 'lock')).toEqual([220 + 500]);
});

test('under frame sampling, hold and hard drop act on the next frame', () => {
  const played = play(
    setupFor({ ...modern, sampling }),
    LANDED,
    [...taps('hold', 5), ...taps('hard', 45)],
    99,
  );
  expect([timesOf(played, 'hold'), timesOf(played, 'lock')]).toEqual([[20], [60]]);
});

test('under instant sampling, the entry and clear delays apply', () => {
  const rules = { ...modern, delays: { ...modern.delays, entry: [150 * MS], clear: [300 * MS] } };
  const clearing = drawn('O', 0, ['....**....', '####**####']);
  const spawns = [LANDED, clearing].map((start) =>
    timesOf(play(setupFor(rules), start, taps('hard', 7), 900), 'spawn'),
  );
  expect(spawns).toEqual([[157], [457]]);
});

test('under instant sampling, the first piece waits for its delay, unless soft drop ends it', () => {
  const setup = setupFor({ ...modern, delays: { ...modern.delays, firstFall: 5000 * MS } });
  const rowAt = (ms: number, keys: Key[] = []) => play(setup, fresh('T'), keys, ms).seat.piece?.y;
  expect([rowAt(4999), rowAt(5000), rowAt(1100, taps('soft', 100))]).toEqual([19, 18, 17]);
});
