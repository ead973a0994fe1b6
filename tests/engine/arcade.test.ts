// What the vectors leave out: the randomizer in play, the checks for GM, section times and Versus.
import { describe, expect, test } from 'vitest';
import { marathon, resolveMode } from '../../shared/content/modes';
import { practiceMode } from '../../shared/content/practice-mode';
import { findRuleset } from '../../shared/content/rulesets';
import { arcade, ARCADE_GRADES } from '../../shared/content/rulesets/arcade';
import { versusMode } from '../../shared/content/versus-mode';
import { compareResults } from '../../shared/engine/goals';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import { skipWaiting } from '../../shared/engine/lock-and-clear';
import { advance } from '../../shared/engine/match';
import { gradeName } from '../../shared/rules/grades';
import { hasGhost, startingProgress } from '../../shared/rules/levels';
import { NO_STREAK } from '../../shared/rules/streak';
import { MS, SECOND } from '../../shared/time';
import { at, range } from '../../shared/util';
import { fresh, held, matchAt, play, setupFor, versusFor } from '../support/engine';
import { clearing, dealt, drop, seatOf, testMatch, type TestMatch } from './forced-clears';

const FRAME = 16_667;
const master = (level = 0) =>
  testMatch(setupFor(arcade, { mode: resolveMode(marathon, findRuleset('arcade'), undefined, level) }));
const names = (count: number, seed: number) => dealt(arcade, count, seed).map(({ shape }) => shape.name);

describe('the randomizer', () => {
  const openings = range(1, 2000).map((seed) => names(5, seed));

  test('opens evenly with I, J, L or T', () => {
    const counts = [...'IJLTSZO'].map((name) => openings.filter(([first]) => first === name).length);
    // The standard deviation is 19.
    expect(counts.map((count) => Math.round(count / 160) * 160)).toEqual([480, 480, 480, 480, 0, 0, 0]);
  });

  test('starts with Z in its history, and the first piece joins it', () => {
    // Each comes second with a chance of (2/7)^4 / 2, which is 7 in 2000. Any other has 397.
    expect(openings.filter(([, second]) => second === 'Z').length).toBeLessThan(18);
    expect(openings.filter(([first, second]) => second === first).length).toBeLessThan(18);
    expect(openings.filter(([, second]) => second === 'S').length).toBeGreaterThan(330);
  });

  test('remembers exactly four pieces', () => {
    const run = names(6000, 1);
    const repeats = (gap: number) => run.filter((name, n) => name === run[n - gap]).length / run.length;
    expect(Math.max(...[1, 2, 3, 4].map(repeats))).toBeLessThan(0.04);
    expect(repeats(5)).toBeGreaterThan(0.2);
  });
});

/** Clears one row from the level before `mark`, on the given frame, so that the score becomes `score`. */
function reach(game: TestMatch, mark: number, score: number, frame: number) {
  const seat = seatOf(game);
  game.match.time = frame * FRAME;
  seat.progress = startingProgress(arcade, mark - 1);
  seat.streak = NO_STREAK;
  seat.tally.score = score - Math.ceil(mark / 4);
  drop(game, 0, clearing(game, 1));
  skipWaiting({ ...game, seat });
  expect(seat.tally.score).toBe(score);
}

const CHECKS = [
  [300, 12_000, 15_300],
  [500, 40_000, 27_000],
  [999, 126_000, 48_600],
] as const;

function gradeAfter(checks: readonly (readonly [number, number, number])[], level = 0) {
  const game = master(level);
  for (const check of checks) reach(game, ...check);
  expect(seatOf(game)).toMatchObject({ status: 'finished', progress: { level: 999 } });
  return gradeName(ARCADE_GRADES, seatOf(game).tally.grade);
}

describe('GM', () => {
  test('is given for meeting all three checks exactly', () => {
    expect(gradeAfter(CHECKS)).toBe('GM');
  });

  test.each(CHECKS.map((check, index) => ({ check, index })))(
    'is lost by one point or one frame at level $check.0',
    ({ check: [mark, score, frame], index }) => {
      const grades = [
        [mark, score - 1, frame],
        [mark, score, frame + 1],
      ].map((missed) => gradeAfter(CHECKS.with(index, missed as never)));
      expect(grades).toEqual(['S9', 'S9']);
    },
  );

  test('is not given to a game that started above level 0', () => {
    expect(gradeAfter(CHECKS, 100)).toBe('S9');
  });
});

test('each section’s time is that of the clear that ends it, and only sections are announced', () => {
  const game = master();
  reach(game, 100, 500, 3000);
  reach(game, 150, 900, 4000);
  reach(game, 200, 1500, 5000);
  expect(seatOf(game).sectionTimes).toEqual([3000 * FRAME, 5000 * FRAME]);
  expect(game.events.flatMap((event) => (event.kind === 'level' ? event.level : []))).toEqual([100, 200]);
  expect(game.events.flatMap((event) => (event.kind === 'grade' ? event.grade : []))).toEqual([1, 2, 3]);
});

test('games rank by grade, then level, then the shorter time', () => {
  const result = (grade: number, level: number, time: number) => ({
    tally: { grade, score: 0 },
    level,
    time,
    finished: false,
  });
  const best = [result(9, 300, 9), result(8, 999, 5), result(8, 999, 6), result(8, 400, 1)];
  expect(best.toReversed().sort((a, b) => compareResults('grade', a, b))).toEqual(best);
});

test('the ghost goes at level 100', () => {
  expect([99, 100].map((level) => hasGhost(arcade, level))).toEqual([true, false]);
});

test('hold, hard drop and the 180° turn do nothing', () => {
  const keys = (['hold', 'hard', 'half'] as const).flatMap((button) => held(button, 40, 140));
  const [pressed, idle] = [keys, []].map((each) => play(setupFor(arcade), fresh('TI'), each, 300).seat);
  expect([pressed.piece, pressed.hold]).toEqual([idle.piece, null]);
});

test('without gravity a piece never locks by itself, and down locks it only after a moment', () => {
  const match = matchAt(setupFor(arcade, { mode: practiceMode(arcade) }), fresh('TI'));
  const pieces = (ms: number, inputs: Input[] = []) => {
    advance(match, inputs, ms * MS);
    return at(match.seats, 0).tally.pieces;
  };
  expect(pieces(60_000, [{ time: 0, seat: 0, gravity: false }])).toBe(0);
  expect(pieces(60_600, [{ time: 60_000 * MS, seat: 0, held: BUTTON.soft }])).toBe(0);
  expect(pieces(60_800)).toBe(1);
});

test('switching gravity off and on gives a resting piece its whole lock delay again', () => {
  const match = matchAt(setupFor(arcade, { level: 500, mode: { goal: { kind: 'practice' } } }), fresh('TI'));
  const switches = [false, true].map((gravity) => ({ time: 450 * MS, seat: 0, gravity }));
  advance(match, switches, 900 * MS);
  expect(at(match.seats, 0).tally.pieces).toBe(0);
  advance(match, [], 1000 * MS);
  expect(at(match.seats, 0).tally.pieces).toBe(1);
});

test.each([
  ['cw', 1],
  ['ccw', 3],
] as const)('%s held from the first instant turns the first piece once as it enters', (button, turn) => {
  const turns = [0, 300].map(
    (ms) => play(setupFor(arcade), fresh('TI'), held(button, 0), ms).seat.piece?.turn,
  );
  expect(turns).toEqual([turn, turn]);
});

test('in Versus the level rises by one a second, and stops at 999 without ending the round', () => {
  const game = testMatch(versusFor(arcade, undefined, { mode: versusMode(arcade, 1) }));
  const levels = [250, 2000].map((seconds) => {
    game.match.time = seconds * SECOND;
    drop(game, 0, clearing(game, 1));
    skipWaiting({ ...game, seat: seatOf(game) });
    return seatOf(game).progress.level;
  });
  expect([levels, seatOf(game).status]).toEqual([[250, 999], 'playing']);
});
