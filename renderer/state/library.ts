// The page's copy of the scores. A change shows at once, and is sent to the main process to be saved.
import { signal } from '@preact/signals';
import type { Bridge, Library } from '../../shared/ipc';
import type { Replay } from '../../shared/stored/replay';
import { withName, withResult, withStar } from '../../shared/stored/score-updates';

export interface LibraryStore {
  /** Empty until `load` has finished. */
  readonly value: Library;
  readonly load: () => Promise<void>;
  readonly record: (replay: Replay) => Promise<void>;
  readonly renameGame: (id: string, name: string) => void;
  readonly toggleStar: (id: string) => void;
}

export function createLibraryStore(bridge: Bridge): LibraryStore {
  const library = signal<Library>({ games: [], duels: [], extras: [], starred: [], replays: [] });
  return {
    get value() {
      return library.value;
    },
    async load() {
      library.value = await bridge.call('readLibrary', null);
    },
    async record(replay) {
      const entered = withResult(library.value, replay, true);
      library.value = { ...entered, replays: [...entered.replays, replay.id] };
      const { verified, pruned } = await bridge.call('endGame', replay);
      const { games, replays } = library.value;
      library.value = {
        ...library.value,
        games: games.map((game) => (game.id === replay.id ? { ...game, verified } : game)),
        replays: replays.filter((id) => !pruned.includes(id)),
      };
    },
    renameGame(id, name) {
      library.value = withName(library.value, id, name);
      void bridge.call('renameGame', { id, name });
    },
    toggleStar(id) {
      const starred = !library.value.starred.includes(id);
      library.value = withStar(library.value, id, starred);
      void bridge.call('starReplay', { id, starred });
    },
  };
}
