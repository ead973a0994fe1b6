import { type Random, roll } from './random';
import type { Randomizer } from './ruleset';

/** Deals at least one more of `count` shapes, by index. `recent` holds the last few dealt, oldest first. */
type Deal = (random: Random, count: number, recent: readonly number[]) => number[];

function bag(random: Random, count: number): number[] {
  const order: number[] = [];
  for (let shape = 0; shape < count; shape++) order.splice(roll(random, shape + 1), 0, shape);
  return order;
}

function reroll(random: Random, count: number, recent: readonly number[]): number[] {
  const first = roll(random, count + 1);
  return [first === count || first === recent.at(-1) ? roll(random, count) : first];
}

/** How many pieces `recent` holds at most. */
export const HISTORY_LENGTH = 4;
const HISTORY_ROLLS = 4;

function history(random: Random, count: number, recent: readonly number[]): number[] {
  let shape = roll(random, count);
  for (let rolls = 1; rolls < HISTORY_ROLLS && recent.includes(shape); rolls++) shape = roll(random, count);
  return [shape];
}

export const RANDOMIZERS: Readonly<Record<Randomizer, Deal>> = {
  bag,
  reroll,
  history,
  uniform: (random, count) => [roll(random, count)],
};
