import { SCORES, type Game, type Scores } from '../shared/stored/scores';
import { openStore, type Disk, type Store } from './files/store';

export interface Records {
  readonly list: () => readonly Game[];
  /** These resolve to whether the change is on disk yet. */
  readonly add: (game: Game) => Promise<boolean>;
  readonly rename: (id: string, name: string) => Promise<boolean>;
}

/** The file is read on first use, so that a long history does not hold up the window. */
export function openRecords(disk: Disk): Records {
  let opened: Store<Scores> | undefined;
  const store = (): Store<Scores> => (opened ??= openStore(disk, 'scores', SCORES));
  const list = (): readonly Game[] => store().get().games;
  const save = (games: readonly Game[]): Promise<boolean> => store().set({ ...store().get(), games });
  return {
    list,
    add: (game) => save([...list().filter(({ id }) => id !== game.id), game]),
    rename: (id, name) => save(list().map((game) => (game.id === id ? { ...game, name } : game))),
  };
}
