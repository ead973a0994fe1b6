import { describe, expect, test } from 'vitest';
import { inputsOf } from '../../build/scenario/play';
import { basic } from '../../shared/content/rulesets/basic';
import { modern } from '../../shared/content/rulesets/modern';
import type { Button, Input } from '../../shared/engine/inputs';
import { advance } from '../../shared/engine/match';
import type { Setup } from '../../shared/engine/setup';
import type { StartText } from '../../shared/engine/start-text';
import { writeBoard } from '../../shared/rules/board-text';
import { boundsOf } from '../../shared/rules/collision';
import type { Ruleset, Shape } from '../../shared/rules/ruleset';
import { MS, SECOND } from '../../shared/time';
import { at, range } from '../../shared/util';
import {
  drawn,
  fresh,
  held,
  lockBound,
  matchAt,
  play,
  repeated,
  RULESETS,
  setupFor,
  taps,
  timesOf,
  type Key,
} from '../support/engine';

/** Taps the buttons in rotation, one every `gap` ms after `from`. */
const cycle = (buttons: readonly Button[], count: number, gap: number, from = 0): Key[] =>
  range(1, count).flatMap((n) => taps(at(buttons, (n - 1) % buttons.length), from + n * gap));

const wiggle = (count: number, from = 0): Key[] => cycle(['left', 'right'], count, 100, from);

describe('lock delay', () => {
  const onFloor = drawn('O', 0, ['....**....', '....**....']);
  const atWall = drawn('O', 0, ['**........', '**........']);
  const onLedge = drawn('O', 0, ['....**....', '....**....', '#####.....']);

  test.each<[string, StartText, Key[], number]>([
    ['it runs 500 ms', onFloor, [], 500],
    ['it starts on contact', fresh('T'), [], 19_500],
    ['soft drop does not lock', onFloor, [...taps('soft', 100), ...held('soft', 200)], 500],
    ['a shift restarts it', onFloor, taps('left', 300), 800],
    ['a turn restarts it', onFloor, taps('cw', 300), 800],
    ['a shift at the last instant restarts it', onFloor, taps('left', 500), 1000],
    ['a refused shift does not', atWall, taps('left', 300), 500],
    ['the 15th restart runs in full', onFloor, wiggle(15), 2000],
    ['there is no 16th', onFloor, wiggle(19), 2000],
    ['shifts and turns share the 15', onFloor, cycle(['left', 'cw', 'right', 'ccw'], 19, 100), 2000],
    ['moves before contact are free', fresh('O'), [...wiggle(20), ...wiggle(19, 19_000)], 21_000],
    [
      'a new lowest row restores the 15',
      onLedge,
      [...wiggle(14), ...taps('right', 1500), ...taps('soft', 1600), ...cycle(['cw'], 19, 100, 1600)],
      1600 + 2000,
    ],
  ])('%s', (_, position, keys, lockAt) => {
    expect(timesOf(play(setupFor(modern), position, keys, 30_000), 'lock')[0]).toBe(lockAt);
  });

  test('each piece has 15 restarts of its own', () => {
    const setup = setupFor(modern, { handling: { softDrop: 0 } });
    const keys = [...wiggle(15), ...taps('soft', 2100), ...cycle(['cw'], 19, 100, 2100)];
    expect(timesOf(play(setup, { ...onFloor, queue: 'O' }, keys, 5000), 'lock')).toEqual([2000, 4100]);
  });

  test('Basic has none: a piece locks at its next fall, however it moves', () => {
    expect(timesOf(play(setupFor(basic), onFloor, wiggle(7), 1000), 'lock')).toEqual([735]);
  });
});

describe('sliding and spinning against a wall for 60 s', () => {
  const PATTERNS: readonly (readonly Button[])[] = [
    ['cw'],
    ['ccw'],
    ['half'],
    ['cw', 'ccw'],
    ['cw', 'half', 'ccw'],
  ];

  function inCorner(rules: Ruleset, shape: Shape, wall: 'left' | 'right'): StartText {
    const offsets = at(shape.turns, 0);
    const { left, right, bottom } = boundsOf(offsets);
    const dx = wall === 'left' ? -left : rules.width - 1 - right;
    const cells = offsets.map(([x, y]) => [x + dx, y - bottom] as const);
    return { board: [], queue: '', piece: { shape: shape.name, turn: 0, cells } };
  }

  const scripts = PATTERNS.flatMap((pattern) =>
    (['left', 'right'] as const).flatMap((wall) =>
      [90, 490].map((gap) => ({
        name: `${pattern.join()} every ${gap} ms at the ${wall} wall`,
        wall,
        inputs: inputsOf([...held(wall, 0), ...cycle(pattern, Math.floor(60_000 / gap), gap)]),
      })),
    ),
  );

  function locksWithin(setup: Setup, position: StartText, inputs: readonly Input[], most: number): boolean {
    const match = matchAt(setup, position);
    const { tally } = at(match.seats, 0);
    for (const input of inputs) {
      if (tally.pieces > 0 || input.time > most) break;
      advance(match, [input], input.time);
    }
    if (tally.pieces === 0) advance(match, [], most + 1);
    return tally.pieces > 0;
  }

  // Rulesets with the same pieces and lock delay differ only after the lock.
  const lockDelayOf = ({ locking }: Ruleset) => (locking.kind === 'delay' ? locking.delay : null);
  const distinct = RULESETS.filter(
    (rules) =>
      rules ===
      RULESETS.find((each) => each.shapes === rules.shapes && lockDelayOf(each) === lockDelayOf(rules)),
  );

  test.each(distinct)('locks every piece of $name within the bound', (rules) => {
    for (const level of [rules.firstLevel, rules.firstLevel + 19]) {
      const setup = setupFor(rules, { level });
      const most = lockBound(rules, level);
      expect(most).toBeLessThanOrEqual(58 * SECOND);
      for (const shape of rules.shapes) {
        const stalled = scripts.filter(
          ({ wall, inputs }) => !locksWithin(setup, inCorner(rules, shape, wall), inputs, most),
        );
        expect(stalled.map(({ name }) => `${shape.name}, level ${level}: ${name}`)).toEqual([]);
      }
    }
  });

  test('locks an I that hovers on floor kicks and never touches down', () => {
    const keys = cycle(['cw', 'ccw', 'right', 'right'], 122, 490);
    const { seat } = play(setupFor(modern), drawn('I', 0, ['...****...']), keys, 58_000);
    expect(seat.tally.pieces).toBeGreaterThan(0);
  });

  test('a piece gets 16 upward kicks before it reaches a new lowest row', () => {
    // Standing up from the floor kicks an I two rows up. It lies down in the air, and soft drop takes it back.
    const keys = range(0, 19).flatMap((n) => [
      ...taps('cw', 20 * n + 1),
      ...taps('ccw', 20 * n + 2),
      ...held('soft', 20 * n + 3, 20 * n + 4),
      ...taps('left', 20 * n + 5),
    ]);
    const setup = setupFor(modern, { handling: { softDrop: 0 } });
    const standing = range(0, 19).map(
      (n) => play(setup, drawn('I', 0, ['...****...']), keys, 20 * n + 1).seat.piece?.turn === 1,
    );
    expect(standing.indexOf(false)).toBe(16);
  });
});

describe('the end of a game', () => {
  const tower = (height: number): string[] => repeated('##........', height);
  const onTower = (height: number): StartText =>
    drawn('O', 0, ['**........', '**........', ...tower(height)], 'T');

  test.each([
    { rules: modern, height: 19, status: 'playing' },
    { rules: modern, height: 20, status: 'toppedOut' },
    { rules: basic, height: 18, status: 'playing' },
    { rules: basic, height: 19, status: 'toppedOut' },
  ])('$rules.name: a lock on top of $height rows leaves it $status', ({ rules, height, status }) => {
    const { seat, match } = play(setupFor(rules), onTower(height), [], 800);
    expect(seat).toMatchObject({ status, tally: { pieces: 1 } });
    expect(match.phase).toBe(status === 'playing' ? 'playing' : 'over');
  });

  test.each([
    { height: 20, status: 'playing' },
    { height: 21, status: 'toppedOut' },
  ])('Modern: a spawn over a column of $height leaves it $status', ({ height, status }) => {
    const position = { board: repeated('....#.....', height), queue: 'T' };
    expect(play(setupFor(modern), position, [], 0).seat.status).toBe(status);
  });

  test.each([
    { rules: modern, lines: 1, status: 'playing' },
    { rules: basic, lines: 0, status: 'toppedOut' },
  ])('$rules.name: a piece partly above the well clears $lines rows', ({ rules, lines, status }) => {
    const position = drawn('O', 0, ['**........', '**########', ...tower(19)]);
    expect(play(setupFor(rules), position, [], 800).seat).toMatchObject({ status, tally: { lines } });
  });

  test('the clock stops, and later inputs change nothing', () => {
    const { match, seat } = play(setupFor(modern), onTower(20), taps('hard', 100, 200, 300), 9000);
    expect([match.time, seat.tally.pieces]).toEqual([100 * MS, 1]);
  });

  test('a hard drop in the instant of a block-out does not lock the piece that could not enter', () => {
    const rules = { ...modern, locking: basic.locking };
    const position = drawn('O', 0, [...repeated('....#.....', 19), '**..#.....', '**..#.....'], 'T');
    const { seat } = play(setupFor(rules), position, [...held('soft', 10), ...held('hard', 10)], 10);
    expect(seat).toMatchObject({ status: 'toppedOut', tally: { pieces: 1 } });
    expect(writeBoard(seat.board)).toHaveLength(21);
  });
});
