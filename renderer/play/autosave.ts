// Saves a game as it is played, and records its result when it ends.
import { networkReplay } from '../../shared/network/network-match';
import { stepBetween } from '../../shared/stored/game-step';
import {
  createProgressWriter,
  type Replay,
  REPLAY_TAG,
  type ReplayHeader,
  type ReplayProgress,
} from '../../shared/stored/replay';
import { MS } from '../../shared/time';
import type { Stores } from '../state/stores';
import { type GameController, isRunning, playersOf } from './game-controller';
import { subscribe } from './match-source';

const SAVE_EVERY = 400 * MS;

function headerOf(game: GameController): ReplayHeader {
  const { seed, ranked } = game.config;
  return {
    format: REPLAY_TAG,
    id: game.id,
    date: new Date().toISOString(),
    players: playersOf(game),
    seedChosen: seed !== null,
    ranked,
    setup: game.match.setup,
  };
}

/** The game as it stands, or a network match to the end of its last round. */
export const replayOf = (game: GameController, write = createProgressWriter(game.match.setup)): Replay =>
  game.network ? networkReplay(game.network.match) : { ...headerOf(game), ...write(game.match, game.log) };

/** Moves a game out of Continue, and into Records if it has a result. */
export function recordGame({ savedGames, library }: Stores, replay: Replay): void {
  savedGames.remove(replay.id);
  void library.record(replay);
}

export function autosave(stores: Stores, game: GameController): void {
  const { bridge, savedGames } = stores;
  let write = createProgressWriter(game.match.setup);
  let savedAt = game.match.time;

  const first = replayOf(game, write);
  let sent: ReplayProgress = first;

  function save(rewound = false): void {
    if (game.match.phase === 'over') return;
    savedAt = game.match.time;
    const progress = write(game.match, game.log);
    const date = new Date().toISOString();
    void bridge.call('extendGame', { id: game.id, date, ...stepBetween(sent, progress, rewound) });
    sent = progress;
    // The menus show it only while it is paused, and updating them in play would cost frames.
    if (!isRunning(game)) savedGames.put(replayOf(game, write));
  }

  savedGames.put(first);
  void bridge.call('beginGame', first);
  subscribe(game, {
    advanced() {
      if (game.match.time - savedAt >= SAVE_EVERY) save();
    },
    jumped() {
      write = createProgressWriter(game.match.setup);
      save(true);
    },
    stageChanged() {
      if (game.stage.value === 'paused') save();
      if (game.stage.value === 'ended') recordGame(stores, replayOf(game, write));
    },
  });
}
