import { roll, type Random } from './random';
import type { Randomizer } from './ruleset';

/** Deals at least one more of `count` shapes, by index. `last` is the one dealt before, or −1. */
type Deal = (random: Random, count: number, last: number) => number[];

function bag(random: Random, count: number): number[] {
  const order: number[] = [];
  for (let shape = 0; shape < count; shape++) order.splice(roll(random, shape + 1), 0, shape);
  return order;
}

function reroll(random: Random, count: number, last: number): number[] {
  const first = roll(random, count + 1);
  return [first === count || first === last ? roll(random, count) : first];
}

export const RANDOMIZERS: Readonly<Record<Randomizer, Deal>> = {
  bag,
  reroll,
  uniform: (random, count) => [roll(random, count)],
};
