import { describe, expect, test } from 'vitest';
import { basic } from '../../shared/content/rulesets/basic';
import { modern } from '../../shared/content/rulesets/modern';
import type { Button } from '../../shared/engine/inputs';
import { writeBoard } from '../../shared/rules/board-text';
import { boundsOf } from '../../shared/rules/collision';
import type { Handling } from '../../shared/rules/ruleset';
import {
  activeCells,
  fresh,
  held,
  play,
  setupFor,
  taps,
  timesOf,
  type Key,
  type Played,
} from '../support/engine';

const playT = (keys: Key[], until: number, handling: Partial<Handling> = {}): Played =>
  play(setupFor(modern, { handling }), fresh('TTT'), keys, until);

const boundsIn = ({ seat }: Played) => boundsOf(activeCells(seat));

describe('left and right', () => {
  const overridden = [...held('right', 0), ...held('left', 50, 100)];

  test.each<[string, Key[], Partial<Handling>, number[], number]>([
    ['a tap moves once', taps('right', 100), {}, [100], 4],
    ['a held button waits, then repeats', held('right', 100), {}, [100, 267, 300, 333], 7],
    ['times are set to the ms', held('left', 0), { das: 41, arr: 1 }, [0, 41, 42], 0],
    ['a release comes before a repeat due with it', held('right', 0, 167), {}, [0], 4],
    ['instant repeat goes to the wall', held('right', 0), { arr: 0 }, [0, 167], 7],
    ['so does a press with no delay', held('left', 5), { das: 0, arr: 0 }, [5, 5], 0],
    ['the later press wins', [...held('right', 0), ...held('left', 50)], {}, [0, 50, 217, 250, 283], 0],
    ['on its release the other charges afresh', overridden, {}, [0, 50, 267, 300, 333, 366], 7],
    ['unless the charge is kept', overridden, { keepCharge: true }, [0, 50, 167, 200, 233, 266], 7],
    [
      'releasing the loser changes nothing',
      [...held('right', 0, 99), ...held('left', 50)],
      {},
      [0, 50, 217, 250, 283],
      0,
    ],
    ['other buttons leave the charge alone', [...held('left', 0), ...taps('soft', 99)], {}, [0, 167, 200], 0],
  ])('%s', (_, keys, handling, times, left) => {
    const played = playT(keys, 900, handling);
    expect(timesOf(played, 'shift')).toEqual(times);
    expect(boundsIn(played).left).toBe(left);
  });

  test.each([
    { handling: {}, after: 99, left: 0 },
    { handling: { arr: 0 }, after: 0, left: 0 },
    { handling: { arr: 0, cut: 50 }, after: 49, left: 3 },
    { handling: { arr: 0, cut: 50 }, after: 50, left: 0 },
  ])('the charge carries over: $handling, column $left after $after ms', ({ handling, after, left }) => {
    expect(boundsIn(playT([...held('left', 0), ...taps('hard', 600)], 600 + after, handling)).left).toBe(
      left,
    );
  });
});

describe('soft drop', () => {
  test('acts on the press and repeats with no wait', () => {
    expect(timesOf(playT(held('soft', 100, 200), 900), 'softDrop')).toEqual([100, 133, 166, 199]);
  });

  test('at 0 ms goes to the floor without locking', () => {
    const played = playT(held('soft', 100), 599, { softDrop: 0 });
    expect([boundsIn(played).bottom, played.seat.tally.pieces]).toEqual([0, 0]);
  });

  test('is never slower than gravity', () => {
    // Level 10 takes 64.152 ms a row: one row on the press, and ten more by 642 ms.
    const setup = setupFor(modern, { level: 10, handling: { softDrop: 200 } });
    expect(boundsIn(play(setup, fresh('T'), held('soft', 0), 642)).bottom).toBe(19 - 11);
  });
});

test.each([
  ['cw', 'rotate'],
  ['ccw', 'rotate'],
  ['half', 'rotate'],
  ['hard', 'lock'],
  ['hold', 'hold'],
] as const)('%s never repeats, even for the next piece', (button, kind) => {
  expect(timesOf(playT(held(button, 10), button === 'hard' ? 5000 : 25_000), kind)).toEqual([10]);
});

test('within one instant: hold, shift, rotate, drop', () => {
  const keys = (['hard', 'cw', 'left', 'hold'] as const).flatMap((button) => held(button, 10));
  const { seat, events } = play(setupFor(modern), fresh('OTI'), keys, 10);
  const kinds = events.map(({ kind }) => kind).filter((kind) => kind !== 'spawn');
  expect(kinds).toEqual(['press', 'hold', 'shift', 'rotate', 'hardDrop', 'lock']);
  expect(writeBoard(seat.board)).toEqual(['...#......', '...##.....', '...#......']);
});

test.each([
  { name: 'a lock by itself', keys: taps('hard', 19_619, 19_620), locks: [19_500, 19_620] },
  { name: 'a hard drop', keys: taps('hard', 0, 59, 60), locks: [0, 60] },
])('the drop guard ignores a hard drop just after $name', ({ keys, locks }) => {
  expect(timesOf(playT(keys, 19_620, { dropGuard: 120 }), 'lock').slice(0, 2)).toEqual(locks);
});

describe('hold', () => {
  const playQueue = (keys: Key[], handling: Partial<Handling> = {}): Played =>
    play(setupFor(modern, { handling }), fresh('TIOS'), keys, 100);

  test.each<[string, Key[], Partial<Handling>, string, string]>([
    ['the first takes the next piece', taps('hold', 10), {}, 'I', 'T'],
    ['once for each piece', taps('hold', 10, 20), {}, 'I', 'T'],
    ['after a lock it swaps', [...taps('hold', 10, 30), ...taps('hard', 20)], {}, 'T', 'O'],
    ['a swap leaves the queue alone', [...taps('hold', 10, 30), ...taps('hard', 20, 40)], {}, 'S', 'O'],
    ['it can act on a spawn', [...held('hold', 10), ...taps('hard', 20)], { holdOnSpawn: true }, 'T', 'O'],
  ])('%s', (_, keys, handling, active, kept) => {
    const { piece, hold } = playQueue(keys, handling).seat;
    expect([piece?.shape.name, modern.shapes[hold ?? -1]?.name]).toEqual([active, kept]);
  });

  test('a piece comes back as a fresh spawn', () => {
    const moved = (['left', 'cw', 'soft'] as const).flatMap((button) => taps(button, 1));
    const played = playQueue([...moved, ...taps('hold', 10, 30), ...taps('hard', 20)]);
    expect(played.seat.piece?.turn).toBe(0);
    expect(boundsIn(played)).toEqual({ left: 3, right: 5, bottom: 19, top: 20 });
  });
});

describe('Basic', () => {
  test.each<[Button, number]>([
    ['cw', 1],
    ['hard', 1],
    ['ccw', 0],
    ['half', 0],
    ['hold', 0],
  ])('%s leaves the piece in play at turn %i', (button, turn) => {
    const { seat } = play(setupFor(basic), fresh('TI'), taps(button, 10), 10);
    expect(seat.piece).toMatchObject({ shape: { name: 'T' }, turn });
  });

  test('fixes its own handling', () => {
    const setup = setupFor(basic, { handling: { das: 0, arr: 0, softDrop: 0 } });
    const played = play(setup, fresh('T'), [...held('left', 0), ...held('soft', 0, 100)], 500);
    expect(timesOf(played, 'shift')).toEqual([0, 150, 185]);
    expect(timesOf(played, 'softDrop')).toEqual([0, 35, 70]);
  });
});
