// The unfinished games that Continue can open, each as it was when it was last paused.
import { signal } from '@preact/signals';
import type { Replay } from '../../shared/stored/replay';
import { slotOf, type Slot } from '../../shared/stored/unfinished';

export interface SavedGamesStore {
  /** The last played comes first. */
  readonly value: readonly Replay[];
  readonly inSlot: (slot: Slot) => Replay | undefined;
  /** Replaces the game in the same slot. */
  readonly put: (replay: Replay) => void;
  readonly remove: (id: string) => void;
}

export function createSavedGamesStore(initial: readonly Replay[]): SavedGamesStore {
  const games = signal(initial);
  const inSlot = (slot: Slot): Replay | undefined =>
    games.value.find(({ setup }) => slotOf(setup.mode) === slot);
  return {
    get value() {
      return games.value;
    },
    inSlot,
    put(replay) {
      const replaced = inSlot(slotOf(replay.setup.mode));
      games.value = [replay, ...games.value.filter((game) => game !== replaced)];
    },
    remove(id) {
      games.value = games.value.filter((game) => game.id !== id);
    },
  };
}
