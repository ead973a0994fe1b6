import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { launchConfig } from '../../renderer/play/start-game';
import { playGame } from '../../renderer/ui/game/show-game';
import { folderWith } from '../main/temp-folder';
import { startHeadless, useGameTimers } from '../support/headless-app';
import { withScreens } from '../support/headless-screens';

beforeEach(useGameTimers);
afterEach(() => void vi.useRealTimers());

test.each([
  ['AltLeft', false, 1],
  ['KeyC', true, 0],
])('in play, with Hold on %s, Alt+Enter switches fullscreen: %s', async (hold, fullscreen, pieces) => {
  const { services, keys } = withScreens(await startHeadless(folderWith({})));
  const { settings, router } = services;
  settings.changeProfile(settings.profile.id, { bindings: { keyboard: { hold: [hold], hard: ['Enter'] } } });
  playGame(services, launchConfig(services, { mode: 'marathon', rules: 'modern', seed: 1 }));
  vi.advanceTimersByTime(2000);
  keys.down('AltLeft');
  keys.tap('Enter');
  expect([settings.value.fullscreen, router.gameRoute?.game.match.seats[0].tally.pieces]).toEqual([
    fullscreen,
    pieces,
  ]);
});
