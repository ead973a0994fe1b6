import { expect, test } from 'vitest';
import { seeded } from '../../shared/rules/random';
import { RANDOMIZERS } from '../../shared/rules/randomizers';
import { range } from '../../shared/util';

test.each([7, 18])('a bag of %i holds each shape once, in changing order', (count) => {
  const random = seeded(1, 0);
  const bags = range(1, 50).map(() => RANDOMIZERS.bag(random, count, -1));
  for (const bag of bags) expect(bag.toSorted((a, b) => a - b)).toEqual(range(0, count - 1));
  expect(new Set(bags.map(String)).size).toBeGreaterThan(45);
});

test.each(['bag', 'uniform'] as const)('%s starts with each shape about equally often', (name) => {
  const firsts = range(1, 7000).map((seed) => RANDOMIZERS[name](seeded(seed, 0), 7, -1)[0]);
  for (const shape of range(0, 6)) {
    // The standard deviation is 29.
    expect(Math.abs(firsts.filter((first) => first === shape).length - 1000)).toBeLessThan(120);
  }
});
