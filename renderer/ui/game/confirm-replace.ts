import { isPractice } from '../../../shared/engine/goals';
import { titleOf } from '../../../shared/stored/score-updates';
import { recordGame } from '../../play/autosave';
import type { GameConfig } from '../../play/game-config';
import { pause } from '../../play/game-controller';
import { gameAtRisk } from '../../play/start-game';
import { describeSavedGame, formatSeconds } from '../format';
import type { Services } from '../services';

/** Calls `start` at once, unless it would replace a long unfinished game. Then it asks first. */
export function confirmReplaceGame(services: Services, config: GameConfig, start: () => void): void {
  const { router } = services;
  const game = gameAtRisk(services, config, router.gameRoute?.game ?? null);
  if (!game) {
    start();
    return;
  }
  if (router.gameRoute) pause(router.gameRoute.game);
  if (isPractice(config.mode)) {
    const text = `${describeSavedGame(game)}. Starting another replaces it.`;
    router.open({
      screen: 'confirm',
      title: 'Replace your saved practice?',
      text,
      action: 'Replace it',
      done: start,
    });
    return;
  }
  router.open({
    screen: 'confirm',
    title: 'End your unfinished game?',
    text: `${titleOf(game.setup)} has run for ${formatSeconds(game.end)}. It will go to Records as it stands, and cannot be continued.`,
    action: 'End it and start',
    done() {
      recordGame(services, game);
      start();
    },
  });
}
