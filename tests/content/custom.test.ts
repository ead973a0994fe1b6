import { describe, expect, test } from 'vitest';
import { arcade } from '../../shared/content/rulesets/arcade';
import { blast } from '../../shared/content/rulesets/blast';
import {
  CUSTOM_CHOICES,
  CUSTOM_RANGES,
  type CustomOptions,
  customRules,
  customRulesError,
  DEFAULT_OPTIONS,
} from '../../shared/content/rulesets/custom';
import { league } from '../../shared/content/rulesets/league';
import { modern } from '../../shared/content/rulesets/modern';
import { writeBoard } from '../../shared/rules/board-text';
import { range } from '../../shared/util';
import { drawn, fresh, held, play, setupFor, taps, timesOf } from '../support/engine';

const custom = (options: Partial<CustomOptions>, name = 'Mine') =>
  customRules(name, { ...DEFAULT_OPTIONS, ...options });

test('the default options are Modern', () => {
  expect({ ...custom({}), id: 'modern', name: 'Modern', entry: modern.entry }).toEqual(modern);
});

test.each<[Partial<CustomOptions>, string | null]>([
  [{ width: 4 }, null],
  [{ width: 5, pieces: 'both' }, null],
  [
    { width: 4, pieces: 'pentominoes' },
    'The longest of those pieces is 5 cells, so it cannot fit a well 4 wide.',
  ],
  [{ width: 4, pieces: 'both' }, 'The longest of those pieces is 5 cells, so it cannot fit a well 4 wide.'],
])('the fault of %j is %j', (options, fault) => {
  expect(customRulesError({ ...DEFAULT_OPTIONS, ...options })).toBe(fault);
});

describe('the id', () => {
  test('keeps its spelling, because saved scores go by it', () => {
    expect(custom({}).id).toBe('custom:10x20-tetrominoes-kicks-bag-naive-centred-next5-hold-ghost-lock500');
    const opposite = custom({
      ...{ width: 20, height: 8, pieces: 'both', turning: 'clockwise', randomizer: 'reroll' },
      ...{ gravity: 'cascade', entry: 'anywhere', previews: 0, hold: false, ghost: false, lockDelay: 0 },
    });
    expect(opposite.id).toBe('custom:20x8-both-clockwise-reroll-cascade-anywhere-next0-nohold-noghost-lock0');
  });

  test('ignores the name', () => {
    expect(custom({}, 'One').id).toBe(custom({}, 'Two').id);
  });

  test('differs for every value of every option', () => {
    const values = {
      ...CUSTOM_CHOICES,
      ...Object.fromEntries(Object.entries(CUSTOM_RANGES).map(([key, [min, max]]) => [key, range(min, max)])),
      hold: [true, false],
      ghost: [true, false],
      bombs: [true, false],
    };
    expect(Object.keys(values).sort()).toEqual(Object.keys(DEFAULT_OPTIONS).sort());
    const all = Object.entries(values).flatMap(([key, each]) =>
      each.map((value) => ({ ...DEFAULT_OPTIONS, [key]: value })),
    );
    expect(new Set(all.map((options) => custom(options).id)).size).toBe(
      new Set(all.map((options) => JSON.stringify(options))).size,
    );
  });
});

test.each([
  { turning: 'kicks', inAir: [1, 3, 2], onFloor: [1, 3, 2] },
  { turning: 'plain', inAir: [1, 3, 2], onFloor: [0, 0, 0] },
  { turning: 'clockwise', inAir: [1, 0, 0], onFloor: [0, 0, 0] },
] as const)('turning: $turning', ({ turning, inAir, onFloor }) => {
  const turns = [fresh('T'), drawn('T', 0, ['....*.....', '...***....'])].map((position) =>
    (['cw', 'ccw', 'half'] as const).map(
      (button) => play(setupFor(custom({ turning })), position, taps(button, 1), 1).seat.piece?.turn,
    ),
  );
  expect(turns).toEqual([inAir, onFloor]);
});

describe('lock delay', () => {
  test.each([
    [50, 50],
    [2000, 2000],
    [0, 1000],
  ])('%i ms locks a resting piece at %i', (lockDelay, time) => {
    const position = drawn('O', 0, ['**........', '**........']);
    expect(timesOf(play(setupFor(custom({ lockDelay })), position, [], 3000), 'lock')).toEqual([time]);
  });

  test('with none, a held instant soft drop leaves the lock to gravity, and does not fill the well at once', () => {
    const setup = setupFor(custom({ lockDelay: 0 }), { handling: { softDrop: 0 } });
    expect(timesOf(play(setup, fresh(), held('soft', 10), 2500), 'lock')).toEqual([1010, 2010]);
  });
});

test('the id of a set that leaves spins, bombs and garbage alone does not name them', () => {
  expect(custom({}).id).toBe('custom:10x20-tetrominoes-kicks-bag-naive-centred-next5-hold-ghost-lock500');
});

test.each([
  [
    { turning: 'league', spins: 'all', attack: 'league' },
    league,
    ['shapes', 'attack', 'garbage', 'streaks', 'scoring'],
  ],
  [{ bombs: true, gravity: 'sticky', spins: 'none' }, blast, ['shapes', 'bombs', 'scoring', 'delays']],
  [{ turning: 'arcade', randomizer: 'history', spins: 'none' }, arcade, ['shapes', 'randomizer', 'opening']],
] as const)('%j borrows from the built-in rules', (options, rules, fields) => {
  for (const field of fields) expect(custom(options)[field], field).toEqual(rules[field]);
});

test.each([
  [{ bombs: true }, 'Bombs need Sticky or Cascade'],
  [{ turning: 'arcade', pieces: 'both' }, 'only for four-cell pieces'],
] as const)('%j cannot be played', (options, why) => {
  expect(customRulesError({ ...DEFAULT_OPTIONS, ...options })).toContain(why);
});

test('under Arcade turning a bomb goes round with its piece', () => {
  const rules = custom({ turning: 'arcade', bombs: true, gravity: 'sticky' });
  const { seat } = play(
    setupFor(rules),
    { ...fresh('T'), bombs: '3' },
    [...taps('cw', 1), ...taps('hard', 2)],
    2,
  );
  expect(writeBoard(seat.board)).toEqual(['....#.....', '...*#.....', '....#.....']);
});
