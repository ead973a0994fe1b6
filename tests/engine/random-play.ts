// Random inputs and games for the property tests.
import fc from 'fast-check';
import { BUTTON, type Input } from '../../shared/engine/inputs';
import { roll, seeded } from '../../shared/rules/random';
import type { Handling, Ruleset } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';
import { at, range } from '../../shared/util';
import { repeated, setupFor, type Script } from '../support/engine';

const handlingTime = (usual: number): fc.Arbitrary<number> =>
  fc.oneof(fc.constantFrom(0, usual), fc.integer({ min: 1, max: 200 }));

export const anyHandling: fc.Arbitrary<Handling> = fc.record(
  {
    das: handlingTime(167),
    arr: handlingTime(33),
    softDrop: handlingTime(33),
    cut: handlingTime(0),
    keepCharge: fc.boolean(),
    turnOnSpawn: fc.boolean(),
    holdOnSpawn: fc.boolean(),
    dropGuard: handlingTime(0),
  },
  { noNullPrototype: true },
);

/** Round gaps put inputs on the very instants at which timers are due. */
const anyGap = fc.oneof(
  fc.constantFrom(0, 33, 35, 150, 167, 500).map((ms) => ms * MS),
  fc.noBias(fc.integer({ min: 1, max: 400 * MS })),
);

const anyChange = fc.oneof(
  { weight: 20, arbitrary: fc.constantFrom(0, BUTTON.soft, ...Object.values(BUTTON)) },
  { weight: 5, arbitrary: fc.nat(255) },
  { weight: 1, arbitrary: anyHandling },
);

/** Up to `most` inputs for the first seat: single buttons, chords and changes of handling. */
export const anyLog = (most = 200): fc.Arbitrary<Input[]> =>
  fc.array(fc.tuple(anyGap, anyChange), { maxLength: most, size: 'max' }).map((steps) => {
    let time = 0;
    return steps.map(([gap, change]) => {
      time += gap;
      return typeof change === 'number'
        ? { time, seat: 0, held: change }
        : { time, seat: 0, handling: change };
    });
  });

/**
 * Games in which random play clears rows: either the well is only as wide as a piece is long,
 * or it has its own width and is half full but for a shaft of that size.
 */
export function anyScript(rules: Ruleset): fc.Arbitrary<Script> {
  const shaft = Math.max(...rules.shapes.map(({ turns }) => at(turns, 0).length));
  const row = '.'
    .repeat(shaft)
    .padStart((rules.width + shaft) >> 1, '#')
    .padEnd(rules.width, '#');
  return fc
    .record({
      narrow: fc.boolean(),
      level: fc.constantFrom(...range(rules.firstLevel, rules.firstLevel + 20)),
      seed: fc.nat(0xffff_ffff),
      handling: anyHandling,
      inputs: anyLog(),
    })
    .map(({ narrow, inputs, ...options }) => ({
      setup: setupFor(narrow ? { ...rules, width: shaft } : rules, options),
      position: { board: narrow ? [] : repeated(row, rules.height >> 1), queue: '' },
      inputs,
      until: (inputs.at(-1)?.time ?? 0) + 700 * MS,
    }));
}

/** A long log that costs far less to make than `anyLog`. Without `hard`, every piece must lock by itself. */
export function mashing(seed: number, seat: number, count: number, hard = true): Input[] {
  const random = seeded(seed, 0);
  const allowed = hard ? 255 : 255 - BUTTON.hard;
  let time = 0;
  return range(1, count).map(() => {
    // Multiples of 10 ms, so that seats and timers often share an instant.
    time += 10 * MS * roll(random, 20);
    const held = roll(random, 8) === 0 ? roll(random, 256) : 1 << roll(random, 8);
    return { time, seat, held: held & allowed };
  });
}
