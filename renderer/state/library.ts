// The page's copy of the scores. A change shows at once, and is sent to the main process to be saved.
import { computed, effect, signal } from '@preact/signals';
import type { Bridge, Library } from '../../shared/ipc';
import type { Replay } from '../../shared/stored/replay';
import { withCurrentNames } from '../../shared/stored/score-names';
import { type ScoreChange, withChange, withResult } from '../../shared/stored/score-updates';
import type { SettingsStore } from './settings';

export interface LibraryStore {
  /** Empty until `load` has finished. */
  readonly value: Library;
  readonly load: () => Promise<void>;
  readonly record: (replay: Replay) => Promise<void>;
  readonly change: (change: ScoreChange) => void;
}

export function createLibraryStore(bridge: Bridge, settings: SettingsStore): LibraryStore {
  const library = signal<Library>({ games: [], duels: [], extras: [], starred: [], replays: [] });
  const profiles = computed(() => settings.value.profiles);
  const customs = computed(() => settings.value.customs);
  // The result is kept, so that a player who is deleted keeps the last name they had.
  effect(() => {
    library.value = withCurrentNames(library.value, { profiles: profiles.value, customs: customs.value });
  });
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
    change(change) {
      const changed = withChange(library.value, change);
      const kept = (id: string): boolean => change.kind !== 'delete' || id !== change.id;
      library.value = { ...changed, replays: changed.replays.filter(kept) };
      void bridge.call('changeScores', change);
    },
  };
}
