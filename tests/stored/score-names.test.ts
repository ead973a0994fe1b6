import * as v from 'valibot';
import { expect, test } from 'vitest';
import { customRules, DEFAULT_OPTIONS } from '../../shared/content/rulesets/custom';
import { newProfile } from '../../shared/stored/profiles';
import { withCurrentNames } from '../../shared/stored/score-names';
import { SCORES } from '../../shared/stored/scores';

const read = (scores: object) => v.parse(SCORES.schema, scores);
const players = (...pairs: [string, string][]) => ({
  profiles: pairs.map(([id, name]) => newProfile(id, name)),
  customs: [],
});

test('a score with only a name is linked to the player of that name, once', () => {
  const old = read({ games: [{ name: 'Zoe\u0308' }, { name: 'Visitor' }], extras: [{ names: ['Zoë'] }] });
  const linked = withCurrentNames(old, players(['z', 'Zoë']));
  expect(linked.games).toMatchObject([
    { profile: 'z', name: 'Zoë' },
    { profile: 'guest:Visitor', name: 'Visitor' },
  ]);
  const renamed = withCurrentNames(linked, players(['z', 'Visitor']));
  expect(renamed.games).toMatchObject([{ profile: 'z', name: 'Visitor' }, { profile: 'guest:Visitor' }]);
  expect(renamed.extras).toMatchObject([{ profiles: ['z'], names: ['Visitor'] }]);
});

test('a new name reaches every kind of entry but an import, and outlasts the player', () => {
  const scores = read({
    games: [{ profile: 'b', name: 'Bbo' }],
    duels: [
      {
        players: [
          { profile: 'a', name: 'Ann' },
          { profile: 'b', name: 'Bbo' },
        ],
      },
    ],
    extras: [
      { names: ['Bbo'], profiles: ['b'] },
      { names: ['Bbo'], imported: true },
    ],
  });
  const renamed = withCurrentNames(scores, players(['a', 'Ann'], ['b', 'Bob']));
  expect(renamed).toMatchObject({
    games: [{ name: 'Bob' }],
    duels: [{ players: [{ name: 'Ann' }, { name: 'Bob' }] }],
    extras: [{ names: ['Bob'] }, { names: ['Bbo'], profiles: [] }],
  });
  expect(withCurrentNames(renamed, players(['a', 'Ann'], ['other', 'Bob']))).toBe(renamed);
});

test('a score follows its custom rules through a rename, and is not taken by a set with the same options', () => {
  const options = { ...DEFAULT_OPTIONS, width: 6 };
  const scores = read({ games: [{ profile: 'a', rules: customRules('', options).id, rulesName: 'Narrow' }] });
  const nameWith = (...names: string[]) =>
    withCurrentNames(scores, { profiles: [], customs: names.map((name) => ({ id: name, name, options })) })
      .games[0].rulesName;
  expect([nameWith('Slim'), nameWith('Kids', 'Narrow'), nameWith()]).toEqual(['Slim', 'Narrow', 'Narrow']);
});
