// Saves a game as it is played, and records its result when it ends.
import { createProgressWriter, REPLAY_TAG, type Replay, type ReplayHeader } from '../../shared/stored/replay';
import { MS } from '../../shared/time';
import type { Stores } from '../state/stores';
import { isRunning, profileAt, type GameController } from './game-controller';
import { subscribe } from './match-source';

const SAVE_EVERY = 400 * MS;

function headerOf(game: GameController): ReplayHeader {
  const { seats, seed, ranked } = game.config;
  return {
    format: REPLAY_TAG,
    id: game.id,
    date: new Date().toISOString(),
    players: seats.map(({ player }, seat) => ({ ...player, name: profileAt(game, seat).name })),
    seedChosen: seed !== null,
    ranked,
    setup: game.match.setup,
  };
}

/** The game as it stands. */
export const replayOf = (game: GameController, write = createProgressWriter(game.match.setup)): Replay => ({
  ...headerOf(game),
  ...write(game.match, game.log),
});

/** Moves a game from Continue to Records. */
export function recordGame({ savedGames, library }: Stores, replay: Replay): void {
  savedGames.remove(replay.id);
  void library.record(replay);
}

export function autosave(stores: Stores, game: GameController): void {
  const { bridge, savedGames } = stores;
  let write = createProgressWriter(game.match.setup);
  let savedAt = game.match.time;

  function save(): void {
    if (game.match.phase === 'over') return;
    savedAt = game.match.time;
    void bridge.call('extendGame', { id: game.id, ...write(game.match, game.log) });
    // The menus show it only while it is paused, and updating them in play would cost frames.
    if (!isRunning(game)) savedGames.put(replayOf(game, write));
  }

  const first = replayOf(game, write);
  savedGames.put(first);
  void bridge.call('beginGame', first);
  subscribe(game, {
    advanced() {
      if (game.match.time - savedAt >= SAVE_EVERY) save();
    },
    jumped() {
      write = createProgressWriter(game.match.setup);
      save();
    },
    stageChanged() {
      if (game.stage.value === 'paused') save();
      if (game.stage.value === 'ended') recordGame(stores, replayOf(game, write));
    },
  });
}
