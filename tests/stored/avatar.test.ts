import * as v from 'valibot';
import { expect, test } from 'vitest';
import { TOP_LEVEL } from '../../shared/bot/cpu-levels';
import { FACES, PEOPLE_FACES } from '../../shared/content/avatars';
import { seatAvatars } from '../../shared/stored/avatar';
import { SETTINGS } from '../../shared/stored/settings';

test('every face is a different 7×7 picture, and each CPU level has one', () => {
  expect(FACES.filter((face) => !/^([.#]{7}\/){6}[.#]{7}$/.test(face))).toEqual([]);
  expect(new Set(FACES).size).toBe(PEOPLE_FACES + TOP_LEVEL);
});

test('players stored without an avatar each get one of their own', () => {
  const profiles = [{ id: 'a' }, { id: 'b', avatar: { colour: 0, face: 1 } }, { id: 'c' }];
  expect(v.parse(SETTINGS.schema, { profiles }).profiles.map(({ avatar }) => avatar)).toEqual([
    { colour: 1, face: 0 },
    { colour: 0, face: 1 },
    { colour: 2, face: 2 },
  ]);
});

test('eight seats have eight colours, and a person keeps theirs before a CPU does', () => {
  const cpu = { cpu: 3, avatar: null };
  const person = { cpu: 0, avatar: { colour: 5, face: 2 } };
  const avatars = seatAvatars([cpu, person, person, cpu, cpu, cpu, cpu, { cpu: 0, avatar: null }]);
  expect(new Set(avatars.map(({ colour }) => colour)).size).toBe(8);
  expect([avatars[1], avatars[2].face]).toEqual([person.avatar, 2]);
});
