import { expect, test } from 'vitest';
import { seeded } from '../../shared/rules/random';
import { RANDOMIZERS } from '../../shared/rules/randomizers';
import type { Randomizer } from '../../shared/rules/ruleset';
import { range } from '../../shared/util';

test.each([7, 18])('a bag of %i holds each shape once, in changing order', (count) => {
  const random = seeded(1, 0);
  const bags = range(1, 50).map(() => RANDOMIZERS.bag(random, count, []));
  for (const bag of bags) expect(bag.toSorted((a, b) => a - b)).toEqual(range(0, count - 1));
  expect(new Set(bags.map(String)).size).toBeGreaterThan(45);
});

test.each(['bag', 'uniform'] as const)('%s starts with each shape about equally often', (name) => {
  const firsts = range(1, 7000).map((seed) => RANDOMIZERS[name](seeded(seed, 0), 7, [])[0]);
  for (const shape of range(0, 6)) {
    // The standard deviation is 29.
    expect(Math.abs(firsts.filter((first) => first === shape).length - 1000)).toBeLessThan(120);
  }
});

const DRAWS = 56_000;

/** How many standard deviations the commonest or rarest shape after `recent` lies from its stated chance. */
function worstDeviation(name: Randomizer, recent: number[], chance: (shape: number) => number): number {
  const random = seeded(2, recent.at(-1) ?? -1);
  const dealt = range(1, DRAWS).flatMap(() => RANDOMIZERS[name](random, 7, recent));
  const deviations = range(0, 6).map((shape) => {
    const expected = DRAWS * chance(shape);
    const seen = dealt.filter((each) => each === shape).length;
    return Math.abs(seen - expected) / Math.sqrt(expected * (1 - chance(shape)));
  });
  return Math.max(...deviations);
}

test.each([0, 6])('uniform ignores the last piece, %i', (last) => {
  expect(worstDeviation('uniform', [last], () => 1 / 7)).toBeLessThan(4);
});

test.each([0, 3, 6])(
  'one re-roll repeats piece %i once in 28, and deals each other 9 times in 56',
  (last) => {
    // Two of the eight values roll again, which gives each shape 2/8 × 1/7. The others also have their own 1/8.
    expect(worstDeviation('reroll', [last], (shape) => (shape === last ? 2 / 56 : 9 / 56))).toBeLessThan(4);
  },
);

test('one re-roll favours no first piece', () => {
  expect(worstDeviation('reroll', [], () => 1 / 7)).toBeLessThan(4);
});

test.each([[[4, 4, 4, 4]], [[4, 4, 4, 1]], [[0, 2, 3, 6]]])(
  'after %j, history deals one of those only if all four rolls give one',
  (recent) => {
    const kinds = new Set(recent).size;
    const repeat = (kinds / 7) ** 4;
    const chance = (shape: number) => (recent.includes(shape) ? repeat / kinds : (1 - repeat) / (7 - kinds));
    expect(worstDeviation('history', recent, chance)).toBeLessThan(4);
  },
);
