import type { Duel } from '../shared/stored/duels';
import { SCORES, type Game, type Scores } from '../shared/stored/scores';
import { openStore, type Disk, type Store } from './files/store';

export interface Records {
  readonly read: () => Scores;
  /** These resolve to whether the change is on disk yet. */
  readonly addGame: (game: Game) => Promise<boolean>;
  readonly addDuel: (duel: Duel) => Promise<boolean>;
  readonly rename: (id: string, name: string) => Promise<boolean>;
}

const adding = <T extends { readonly id: string }>(items: readonly T[], item: T): T[] => [
  ...items.filter(({ id }) => id !== item.id),
  item,
];

/** The file is read on first use, so that a long history does not hold up the window. */
export function openRecords(disk: Disk): Records {
  let opened: Store<Scores> | undefined;
  const store = (): Store<Scores> => (opened ??= openStore(disk, 'scores', SCORES));
  const read = (): Scores => store().get();
  const save = (change: Partial<Scores>): Promise<boolean> => store().set({ ...read(), ...change });
  return {
    read,
    addGame: (game) => save({ games: adding(read().games, game) }),
    addDuel: (duel) => save({ duels: adding(read().duels, duel) }),
    rename: (id, name) =>
      save({ games: read().games.map((game) => (game.id === id ? { ...game, name } : game)) }),
  };
}
