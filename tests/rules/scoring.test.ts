import { expect, test } from 'vitest';
import { modern } from '../../shared/content/rulesets/modern';
import { resolveClears } from '../../shared/rules/clears';
import { awardsFor } from '../../shared/rules/scoring';
import type { Spin } from '../../shared/rules/spins';
import { NO_STREAK, streakAfter } from '../../shared/rules/streak';
import { boardOf, repeated } from '../support/engine';

type Lock = readonly [rows: number, spin?: Spin, well?: 'empty'];

/** What each of a run of locks earns under Modern, before the level multiplies it. */
function earned(...locks: Lock[]): { points: number; attack: number }[] {
  let streak = NO_STREAK;
  return locks.map(([rows, spin = 'none', well]) => {
    const board = boardOf(modern, [...(well ? [] : ['#.........']), ...repeated('##########', rows)]);
    const steps = resolveClears(modern, board);
    const [{ points, attack } = { points: 0, attack: 0 }] = awardsFor(modern, streak, steps, spin);
    streak = streakAfter(modern, streak, steps, spin);
    return { points, attack };
  });
}

test.each<[Lock, number, number]>([
  [[0], 0, 0],
  [[1], 100, 0],
  [[2], 300, 1],
  [[3], 500, 2],
  [[4], 800, 4],
  [[5], 1200, 5],
  [[6], 1600, 6],
  [[0, 'full'], 400, 0],
  [[1, 'full'], 800, 2],
  [[2, 'full'], 1200, 4],
  [[3, 'full'], 1600, 6],
  [[0, 'mini'], 100, 0],
  [[1, 'mini'], 200, 0],
  [[2, 'mini'], 400, 1],
  [[1, 'none', 'empty'], 100 + 800, 10],
  [[2, 'none', 'empty'], 300 + 1200, 11],
  [[3, 'none', 'empty'], 500 + 1800, 12],
  [[4, 'none', 'empty'], 800 + 2000, 14],
  [[5, 'none', 'empty'], 1200 + 2000, 15],
  [[2, 'full', 'empty'], 1200 + 1200, 14],
])('%j scores %i and sends %i', (lock, points, attack) => {
  expect(earned(lock)).toEqual([{ points, attack }]);
});

test.each<[string, Lock[], number, number]>([
  ['a quad after a quad', [[4], [0], [4]], 1200, 5],
  ['five rows after a quad', [[4], [0], [5]], 1800, 6],
  ['a spin after a quad', [[4], [0], [2, 'full']], 1800, 5],
  ['a quad after a mini', [[1, 'mini'], [0], [4]], 1200, 5],
  ['a mini after a spin', [[1, 'full'], [0], [1, 'mini']], 300, 1],
  ['a plain clear gains nothing', [[4], [0], [3]], 500, 2],
  ['a plain clear breaks it', [[4], [1], [0], [4]], 800, 4],
  ['a spin without rows keeps it', [[4], [0, 'full'], [4]], 1200, 5],
  ['a spin without rows does not start it', [[0, 'full'], [4]], 800, 4],
  ['a spin without rows gains nothing', [[4], [0, 'full']], 400, 0],
  ['the combo is not multiplied', [[4], [4]], 1200 + 50, 5],
  ['a quad that empties the well', [[4], [0], [4, 'none', 'empty']], 1200 + 3200, 15],
  ['a spin that empties the well', [[4], [0], [2, 'full', 'empty']], 1800 + 1200, 15],
])('back to back: %s', (_, locks, points, attack) => {
  expect(earned(...locks).at(-1)).toEqual({ points, attack });
});

test('each clear in a row adds 50 points, and garbage by the combo table', () => {
  const sent = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5];
  expect(earned(...sent.map((): Lock => [1]))).toEqual(
    sent.map((attack, before) => ({ points: 100 + 50 * before, attack })),
  );
});

test.each<Spin>(['none', 'full'])('a lock that clears nothing ends the combo (spin: %s)', (spin) => {
  expect(earned([1], [1], [0, spin], [1]).at(-1)).toEqual({ points: 100, attack: 0 });
});
