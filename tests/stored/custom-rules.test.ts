import * as v from 'valibot';
import { expect, test } from 'vitest';
import { type CustomOptions, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { customRulesetOption, customSchema } from '../../shared/stored/custom-rules';

/** Every option but `bombs`, which needs certain gravity, differs from its default. */
const options: CustomOptions = {
  ...{ width: 20, height: 8, pieces: 'both', turning: 'plain', randomizer: 'reroll', gravity: 'cascade' },
  ...{ entry: 'anywhere', previews: 0, hold: false, ghost: false, lockDelay: 0 },
  ...{ spins: 'all', bombs: false, attack: 'league' },
};
const saved = { id: 'a1', name: 'Wide', options };
const read = (value: unknown) => v.parse(customSchema, value);

test('good rules are read as they are, with any unknown fields', () => {
  const newer = { ...saved, note: 1, options: { ...options, wind: true } };
  expect(read(newer)).toEqual(newer);
});

test.each<[keyof CustomOptions, unknown[]]>([
  ['width', [3, 21, 5.5, '12']],
  ['height', [7, 41]],
  ['pieces', ['hexominoes', 'constructor']],
  ['turning', ['srs']],
  ['randomizer', [7]],
  ['gravity', ['Sticky']],
  ['entry', [[]]],
  ['spins', ['T']],
  ['bombs', [1]],
  ['attack', ['classic']],
  ['previews', [-1, 8]],
  ['hold', ['no']],
  ['ghost', [0]],
  ['lockDelay', [-1, 2001]],
])('a bad or missing %s falls back by itself', (key, values) => {
  for (const value of [...values, null, undefined]) {
    const file: unknown = JSON.parse(JSON.stringify({ ...saved, options: { ...options, [key]: value } }));
    expect(read(file)).toEqual({ ...saved, options: { ...options, [key]: DEFAULT_OPTIONS[key] } });
  }
});

test.each([undefined, null, 'wide', []].map((bad) => ({ bad })))(
  'options of $bad are the defaults',
  ({ bad }) => {
    expect(read({ ...saved, options: bad })).toEqual({ ...saved, options: DEFAULT_OPTIONS });
  },
);

test('a well too narrow for its pieces takes the default width', () => {
  expect(read({ ...saved, options: { ...options, width: 4 } }).options).toEqual({ ...options, width: 10 });
});

test('a bad name or id does not lose the options', () => {
  expect(read({ id: '../x', name: '', options })).toEqual({ id: '', name: 'Custom', options });
});

test('two sets with the same options are offered apart and ranked together', () => {
  const one = customRulesetOption(saved);
  const two = customRulesetOption({ ...saved, id: 'b2', name: 'Broad' });
  expect(one.key).not.toBe(two.key);
  expect(one.rules.id).toBe(two.rules.id);
  expect(one.blurb()).toBe('Your own rules, in a well 20 wide and 8 high.');
});

test.each([
  [{ turning: 'arcade' }, { turning: 'kicks' }],
  [
    { bombs: true, gravity: 'naive' },
    { bombs: false, gravity: 'naive' },
  ],
])('%j cannot be played with the rest, and is read as %j', (given, repaired) => {
  expect(read({ ...saved, options: { ...options, ...given } }).options).toEqual({ ...options, ...repaired });
});
