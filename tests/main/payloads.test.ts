import * as v from 'valibot';
import { expect, test } from 'vitest';
import { PAYLOADS } from '../../main/payloads';
import { DEFAULT_HANDLING } from '../../shared/content/handling';
import { modern } from '../../shared/content/rulesets/modern';
import { createMatch } from '../../shared/engine/match';
import type { Calls } from '../../shared/ipc';
import { newProfile } from '../../shared/stored/profiles';
import { gameSchema, resultOf } from '../../shared/stored/scores';
import { SETTINGS } from '../../shared/stored/settings';
import { setupFor } from '../support/engine';

type Case = [call: keyof Calls, what: string, payload: unknown];

const withHandling = (handling: object) => ({ profiles: [{ ...newProfile('a', 'Ana'), handling }] });

const game = v.parse(gameSchema, {
  ...resultOf(createMatch(setupFor(modern))),
  id: 'game-1',
  date: '2025-01-02T03:04:05.000Z',
  name: 'Zoë',
});
const { choice } = v.parse(SETTINGS.schema, {});

test.each<Case>([
  ['start', 'null', null],
  ['readScores', 'null', null],
  ['quit', 'null', null],
  ['changeSettings', 'several settings', { fullscreen: true, chainPreview: false, choice }],
  ['changeSettings', 'instant handling', withHandling({ ...DEFAULT_HANDLING, das: 0, arr: 0 })],
  ['recordGame', 'a game', game],
  ['renameGame', 'an id and a name', { id: 'game-1', name: '名前' }],
])('%s takes %s', (call, _, payload) => {
  expect(v.parse(PAYLOADS[call], payload)).toEqual(payload);
});

test.each<Case>([
  ['start', 'a payload', {}],
  ['changeSettings', 'null', null],
  ['changeSettings', 'a list', []],
  ['changeSettings', 'an unknown setting', { nonesuch: 1 }],
  ['changeSettings', 'an inherited name', { toString: 1 }],
  ['changeSettings', 'the window’s place', { window: null }],
  ['changeSettings', 'a wrong type', { fullscreen: 'yes' }],
  ['changeSettings', 'an undefined value', { name: undefined }],
  ['changeSettings', 'half a section', withHandling({ das: 100 })],
  ['changeSettings', 'a time out of range', withHandling({ ...DEFAULT_HANDLING, das: -1 })],
  ['recordGame', 'null', null],
  ['recordGame', 'a string', 'game'],
  ['recordGame', 'an empty object', {}],
  ['recordGame', 'a path for an id', { ...game, id: '../game' }],
  ['recordGame', 'an empty id', { ...game, id: '' }],
  ['recordGame', 'a bad date', { ...game, date: 'today' }],
  ['recordGame', 'a score that is no number', { ...game, tally: { ...game.tally, score: NaN } }],
  ['renameGame', 'a path for an id', { id: '../game', name: 'Zoë' }],
  ['renameGame', 'an empty name', { id: 'game-1', name: '' }],
  ['renameGame', 'an extra field', { id: 'game-1', name: 'Zoë', score: 1 }],
])('%s refuses %s', (call, _, payload) => {
  expect(v.is(PAYLOADS[call], payload)).toBe(false);
});
