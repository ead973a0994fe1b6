// Compares a solo game, as it is played, with its player's best in the same table.
import { extendSplits, gapTo, splitsOf, type Splits } from '../../shared/replay/splits';
import { recordingOf } from '../../shared/stored/replay';
import { ranking, tableOf } from '../../shared/stored/score-tables';
import type { Stores } from '../state/stores';
import { profileAt, type GameController } from './game-controller';
import { yieldToPage } from './yield';

async function splitsOfBest({ library, bridge }: Stores, game: GameController): Promise<Splits | null> {
  const { mode, rules } = game.config;
  const best = ranking(library.value.games, tableOf(mode, rules)).find(
    ({ name }) => name === profileAt(game, 0).name,
  );
  const replay = best ? await bridge.call('readReplay', best.id) : '';
  return typeof replay === 'string' ? null : splitsOf(recordingOf(replay), yieldToPage()).catch(() => null);
}

/** Returns a getter for this game's score or time minus the best game's at the same point; null until known. */
export function paceTracker(stores: Stores, game: GameController): () => number | null {
  const mine: Splits = [];
  let best: Splits | null = null;
  let asked = false;
  return () => {
    extendSplits(mine, game.match);
    // A game launched by flags starts before the scores are read.
    if (!asked && stores.library.value.games.length > 0) {
      asked = true;
      void splitsOfBest(stores, game).then((splits) => (best = splits));
    }
    return best && gapTo(best, mine);
  };
}
