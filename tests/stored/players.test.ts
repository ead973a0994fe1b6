import { expect, test } from 'vitest';
import { parseStored } from '../../main/files/read';
import { ACTIONS, defaultBindings, KEYBOARD_HALVES, rebind } from '../../shared/stored/bindings';
import { tidyName } from '../../shared/stored/names';
import { SETTINGS } from '../../shared/stored/settings';
import { headToHead, type VersusResult } from '../../shared/stored/versus-results';

test('the name and handling in version 1 settings become the first profile', () => {
  const old = { version: 1, name: 'Zoë', handling: { das: 90, arr: 0 }, fullscreen: true };
  expect(parseStored(SETTINGS, Buffer.from(JSON.stringify(old)))).toMatchObject({
    loss: null,
    value: { fullscreen: true, profiles: [{ name: 'Zoë', handling: { das: 90, arr: 0, softDrop: 33 } }] },
  });
});

test('a control that is rebound leaves the action that had it', () => {
  const bindings = rebind(defaultBindings('keyboard'), 'KeyX', 'hold');
  expect([bindings.cw, bindings.hold]).toEqual([['ArrowUp'], ['KeyC', 'ShiftLeft', 'KeyX']]);
});

test('the halves of a shared keyboard have only pause in common', () => {
  const [left, right] = KEYBOARD_HALVES.map((half) =>
    ACTIONS.flatMap((action) => defaultBindings(half)[action]),
  );
  expect(left.filter((key) => right.includes(key))).toEqual(['Escape']);
});

test('a tally is for one pair, whichever seats they had', () => {
  const duel = (left: string, right: string, wins: number[]): VersusResult => ({
    ...{ id: '', date: '', rulesName: '' },
    players: [left, right].map((profile, seat) => ({ profile, name: '', wins: wins[seat] })),
  });
  const duels = [
    duel('a', 'b', [2, 1]),
    duel('b', 'a', [0, 2]),
    duel('b', 'a', [2, 0]),
    duel('a', 'c', [2, 0]),
  ];
  expect(headToHead(duels, ['a', 'b'])).toEqual([2, 1]);
});

test.each([
  ['  Ана\n Б ', 'Ана Б'],
  ['Zoe\u0308', 'Zoë'],
  ['👩‍👩‍👧'.repeat(20), '👩‍👩‍👧'.repeat(16)],
])('the name %j is kept as %j', (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});
