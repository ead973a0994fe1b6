import { decoder, encoder } from 'tetris-fumen';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { personOf, practiceConfig, soloConfig } from '../../renderer/play/game-config';
import type { GameController } from '../../renderer/play/game-controller';
import { playGame } from '../../renderer/ui/game/show-game';
import { copyPosition, pagesOf, pastePosition, turnPage } from '../../renderer/ui/practice/fumen-clipboard';
import type { Route } from '../../renderer/ui/routes';
import { modern } from '../../shared/content/rulesets/modern';
import { parseStart } from '../../shared/engine/start-text';
import { folderWith } from '../main/temp-folder';
import { fresh, setupFor } from '../support/engine';
import { startHeadless, useGameTimers } from '../support/headless-app';
import { withScreens } from '../support/headless-screens';

beforeEach(() => void useGameTimers());
afterEach(() => void vi.useRealTimers());

const quiz = (comment: string) => encoder.encode([{ comment }]);
const START = parseStart(modern, fresh('TSZ'));

async function practising(returnTo?: Route[]) {
  const screens = withScreens(await startHeadless(folderWith({})));
  const { services, keys, clipboard } = screens;
  playGame(services, practiceConfig(modern, personOf(services.settings.profile), START), returnTo);
  const game = () => services.router.gameRoute?.game as GameController;
  return {
    ...screens,
    game,
    seat: () => game().match.seats[0],
    paste: (text: string) => ((clipboard.text = text), pastePosition(services)),
    async withCtrl(code: string) {
      keys.down('ControlLeft');
      keys.tap(code);
      keys.up('ControlLeft');
      await vi.dynamicImportSettled();
      await new Promise(setImmediate);
    },
  };
}

test('Ctrl with Z, Y, C and V undoes, redoes, copies and pastes, and neither turns nor holds', async () => {
  const { keys, withCtrl, seat, clipboard } = await practising();
  const state = () => [seat().piece?.shape.name, seat().piece?.turn, seat().hold];
  keys.tap('Space');
  await withCtrl('KeyZ');
  expect(state()).toEqual(['T', 0, null]);
  await withCtrl('KeyY');
  await withCtrl('KeyC');
  expect(state()).toEqual(['S', 0, null]);
  expect(decoder.decode(clipboard.text)[0].comment).toMatch(/^#Q=\[\]\(S\)Z/);
  clipboard.text = quiz('#Q=[](L)');
  await withCtrl('KeyV');
  expect(state()).toEqual(['L', 0, null]);
});

test('with hold on Ctrl and a turn on V, both play and nothing is pasted, except in the pause menu', async () => {
  const { services, keys, withCtrl, seat, clipboard } = await practising();
  const { id } = services.settings.profile;
  services.settings.changeProfile(id, { bindings: { keyboard: { hold: ['ControlLeft'], cw: ['KeyV'] } } });
  clipboard.text = quiz('#Q=[](L)');
  await withCtrl('KeyV');
  expect([seat().piece?.shape.name, seat().piece?.turn]).toEqual(['S', 1]);
  keys.tap('Escape');
  await withCtrl('KeyV');
  expect(seat().piece?.shape.name).toBe('L');
});

test('outside Practice, Z turns with Ctrl down', async () => {
  const { services, withCtrl, seat } = await practising();
  playGame(services, soloConfig(modern, setupFor(modern).mode, personOf(services.settings.profile), START));
  vi.advanceTimersByTime(1500);
  await withCtrl('KeyZ');
  expect(seat().piece?.turn).toBe(3);
});

test('a good paste clears the error of a bad one, and keeps the way back to Review', async () => {
  const returnTo: Route[] = [{ screen: 'records' }];
  const { services, paste, seat } = await practising(returnTo);
  await paste('hello');
  expect(services.notices.value).toMatchObject([{ text: expect.stringContaining('not a fumen') }]);
  await paste(quiz('#Q=[](L)'));
  expect([seat().piece?.shape.name, services.notices.value]).toEqual(['L', []]);
  expect(services.router.gameRoute?.returnTo).toBe(returnTo);
});

test('a pasted queue is copied whole, less what has been played', async () => {
  const { services, paste, game, keys, clipboard } = await practising();
  const copied = () => copyPosition(services, game()).then(() => decoder.decode(clipboard.text)[0].comment);
  await paste(quiz('#Q=[](T)IOLJSZTIO'));
  expect(await copied()).toBe('#Q=[](T)IOLJSZTIO');
  keys.tap('KeyC', 'Space');
  expect(await copied()).toBe('#Q=[T](O)LJSZTIO');
});

test('the pages of a fumen are announced and stepped through, in play or paused', async () => {
  const returnTo: Route[] = [{ screen: 'records' }];
  const { services, paste, game, seat, keys } = await practising(returnTo);
  const operation = (y: number) => ({ type: 'I' as const, rotation: 'spawn' as const, x: 4, y });
  await paste(encoder.encode(Array.from({ length: 11 }, (_, y) => ({ operation: operation(y) }))));
  expect(services.notices.value).toMatchObject([{ text: expect.stringContaining('11 pages') }]);
  const turn = (by: number) => {
    turnPage(services, game(), by);
    return [pagesOf(game().config)?.shown, seat().board.rows.length, services.router.top.screen];
  };
  expect([turn(1), turn(1)]).toEqual([
    [1, 1, 'game'],
    [2, 2, 'game'],
  ]);
  keys.tap('Escape');
  expect(turn(-3)).toEqual([10, 10, 'paused']);
  expect(services.router.gameRoute?.returnTo).toBe(returnTo);
});
