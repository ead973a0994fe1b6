import { expect, test } from 'vitest';
import { basic } from '../../shared/content/rulesets/basic';
import { modern } from '../../shared/content/rulesets/modern';
import { progressAfter, startingProgress } from '../../shared/rules/levels';
import { speedAt } from '../../shared/rules/speeds';
import { range } from '../../shared/util';

const LEVELS = [...range(1, 25), 1000];

test('Modern’s speeds follow the formula to the microsecond, and are constant from level 20', () => {
  const seconds = (level: number): number => (0.8 - 0.007 * (level - 1)) ** (level - 1);
  expect(LEVELS.map((level) => speedAt(modern, level))).toEqual(
    LEVELS.map((level) => Math.round(seconds(Math.min(level, 20)) * 1e6)),
  );
});

test('a row of Basic takes 735 ms, 50 ms less each level, and never under 35 ms', () => {
  expect(LEVELS.map((level) => speedAt(basic, level))).toEqual(
    LEVELS.map((level) => Math.max(35, 735 - 50 * (level - 1)) * 1000),
  );
});

test.each([1, 7, 15])('Modern’s level is the start level, %i, plus one for each 10 lines', (start) => {
  let progress = startingProgress(modern, start);
  let lines = 0;
  for (const rows of [4, 4, 1, 1, 0, 3, 4, 4, 2, 25, 2]) {
    progress = progressAfter(modern, progress, rows);
    lines += rows;
    expect(progress).toEqual({ level: start + Math.floor(lines / 10), goal: 10 - (lines % 10) });
  }
});

test.each([
  { start: 1, clears: [], level: 1, goal: 5 },
  { start: 3, clears: [0], level: 3, goal: 15 },
  { start: 3, clears: [1], level: 3, goal: 14 },
  { start: 3, clears: [2], level: 3, goal: 12 },
  { start: 3, clears: [3], level: 3, goal: 10 },
  { start: 3, clears: [4], level: 3, goal: 7 },
  { start: 1, clears: [2, 1], level: 1, goal: 1 },
  { start: 1, clears: [3], level: 2, goal: 10 },
  { start: 1, clears: [2, 1, 4], level: 2, goal: 10 },
])('Basic from level $start after $clears: level $level, goal $goal', ({ start, clears, level, goal }) => {
  const progress = clears.reduce(
    (before, rows: number) => progressAfter(basic, before, rows),
    startingProgress(basic, start),
  );
  expect(progress).toEqual({ level, goal });
});
