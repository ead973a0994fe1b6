import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveMode, SOLO_MODES } from '../../shared/content/modes';
import { rulesetOption } from '../../shared/content/rulesets';
import {
  CUSTOM_CHOICES,
  CUSTOM_RANGES,
  type CustomOptions,
  customRules,
  customRulesError,
} from '../../shared/content/rulesets/custom';
import type { MatchEvent } from '../../shared/engine/events';
import type { Seat } from '../../shared/engine/state';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MINUTE, SECOND } from '../../shared/time';
import { at } from '../../shared/util';
import { RULESETS, setupFor, versusFor } from '../support/engine';
import { playChecked } from './invariants';
import { anyHandling, mashing } from './random-play';

const within = ([min, max]: readonly [number, number]) => fc.integer({ min, max });

/** Weighted towards narrow wells, small pieces and Cascade, where random play clears rows and makes chains. */
const anyOptions: fc.Arbitrary<CustomOptions> = fc
  .record({
    width: fc.oneof({ weight: 3, arbitrary: within([4, 5]) }, within(CUSTOM_RANGES.width)),
    height: within(CUSTOM_RANGES.height),
    pieces: fc.constantFrom(...CUSTOM_CHOICES.pieces, 'tetrominoes'),
    turning: fc.constantFrom(...CUSTOM_CHOICES.turning),
    randomizer: fc.constantFrom(...CUSTOM_CHOICES.randomizer),
    gravity: fc.constantFrom(...CUSTOM_CHOICES.gravity, 'cascade'),
    entry: fc.constantFrom(...CUSTOM_CHOICES.entry),
    previews: within(CUSTOM_RANGES.previews),
    spins: fc.constantFrom(...CUSTOM_CHOICES.spins),
    attack: fc.constantFrom(...CUSTOM_CHOICES.attack),
    bombs: fc.constantFrom(false, false, true),
    hold: fc.boolean(),
    ghost: fc.boolean(),
    lockDelay: fc.oneof(fc.constant(0), within(CUSTOM_RANGES.lockDelay)),
  })
  .filter((options) => !customRulesError(options));

const anySeed = fc.noBias(fc.nat(0xffff_ffff));
const chained = (events: readonly MatchEvent[]): number =>
  Number(events.some((event) => event.kind === 'award' && event.award.step > 1));

test.each(SOLO_MODES.map((mode, seed) => ({ mode, seed })))(
  '$mode.name keeps every invariant under random Custom rules',
  ({ mode, seed }) => {
    const games = { clearing: 0, chaining: 0 };
    const anyGame = fc.record({
      options: anyOptions.filter(
        (options) => mode.goals(rulesetOption(customRules('', options), '')).length > 0,
      ),
      seed: anySeed,
      handling: anyHandling,
      level: fc.nat(15),
      hard: fc.boolean(),
      // Garbage to start on makes chains likely.
      handicap: fc.nat(10),
    });
    fc.assert(
      fc.property(fc.noBias(anyGame), ({ options, level, hard, handicap, ...rest }) => {
        const rules = customRules('Random', options);
        const setup = setupFor(rules, {
          ...rest,
          mode: resolveMode(mode, rulesetOption(rules, ''), undefined, level),
        });
        const seats = setup.seats.map((seat) => ({ ...seat, handicap }));
        // When the inputs run out, the pieces that follow must end the game by themselves.
        const { match, events } = playChecked(
          { ...setup, seats },
          mashing(rest.seed, 0, 400, hard),
          600 * MINUTE,
        );
        expect(match.phase).toBe('over');
        games.clearing += Number(at(match.seats, 0).tally.lines > 0);
        games.chaining += chained(events);
      }),
      { seed, numRuns: 60 },
    );
    expect(games.clearing).toBeGreaterThanOrEqual(20);
    expect(games.chaining).toBeGreaterThanOrEqual(3);
  },
);

const narrowed = (rules: Ruleset): Ruleset => ({ ...rules, width: at(at(rules.shapes, 0).turns, 0).length });
const anyRival = fc.record({ handling: anyHandling, handicap: fc.nat(4), keys: anySeed });

test.each<[string, fc.Arbitrary<Ruleset>, number]>([
  ...RULESETS.map((rules): [string, fc.Arbitrary<Ruleset>, number] => [
    rules.name,
    fc.constant(narrowed(rules)),
    6,
  ]),
  ['random Custom rules', anyOptions.map((options) => customRules('Random', options)), 25],
])(
  'Versus under %s keeps every invariant, and swapping the seats swaps the result',
  (_, anyRules, numRuns) => {
    const games = { attacking: 0, won: 0 };
    const stateOf = (seat: Seat): string =>
      JSON.stringify({ ...seat, index: null, team: null, lastTarget: null, lastAttacker: null });
    fc.assert(
      fc.property(anyRules, anySeed, anyRival, anyRival, (rules, seed, one, two) => {
        const playAs = (rivals: (typeof one)[]) => {
          const setup = versusFor(rules, rivals, { seed, level: 9, mode: { levels: 3 * SECOND } });
          const inputs = rivals
            .flatMap(({ keys }, seat) => mashing(keys, seat, 250))
            .sort((a, b) => a.time - b.time);
          return playChecked(setup, inputs, 25 * SECOND).match;
        };
        const [match, swapped] = [playAs([one, two]), playAs([two, one])];
        expect([swapped.time, swapped.phase, swapped.wins.toReversed()]).toEqual([
          match.time,
          match.phase,
          match.wins,
        ]);
        expect(swapped.seats.map(stateOf).reverse()).toEqual(match.seats.map(stateOf));
        games.attacking += Number(match.seats.some(({ tally }) => tally.attack > 0));
        games.won += Number(match.wins.some(Boolean));
      }),
      { seed: 1, numRuns },
    );
    expect(games.attacking).toBeGreaterThan(0);
    expect(games.won).toBeGreaterThan(numRuns / 2);
  },
);
