// A game's life on disk: `unfinished.json` while it is played, and then the records.
import type { Receipt } from '../../shared/ipc';
import { UNFINISHED, type ReplayProgress, type Replay } from '../../shared/stored/replay';
import { openStore, type Disk } from '../files/json-store';
import type { Records } from './records';
import type { ReplayFiles } from './replay-files';

export interface Games {
  readonly unfinished: () => Replay | null;
  readonly begin: (replay: Replay) => Promise<boolean>;
  readonly extend: (id: string, progress: ReplayProgress) => Promise<boolean>;
  readonly end: (replay: Replay) => Promise<Receipt>;
  /** Resolves when every game that has ended has been through the records. */
  readonly settled: () => Promise<unknown>;
}

export function openGames(disk: Disk, files: ReplayFiles, records: Records): Games {
  const store = openStore(disk, 'unfinished', UNFINISHED);
  const keep = (game: Replay | null): Promise<boolean> => store.set({ ...store.get(), game });
  let ending: Promise<unknown> = Promise.resolve();

  async function record(replay: Replay): Promise<Receipt> {
    const receipt = await records.add(replay);
    // Until the result is safe, the game's last saved moment is the only copy on disk.
    if (receipt.saved && store.get().game?.id === replay.id) await keep(null);
    return receipt;
  }

  /** Finishes the work of a process that died between a game's replay and its score. */
  async function recover(id: string): Promise<void> {
    const replay = await records.replay(id);
    if (typeof replay !== 'string') await record(replay);
  }

  const left = store.get().game;
  if (left && files.has(left.id)) ending = recover(left.id);

  return {
    unfinished() {
      const { game } = store.get();
      return game && !files.has(game.id) ? game : null;
    },
    begin: keep,
    async extend(id, progress) {
      const { game } = store.get();
      return game?.id === id && (await keep({ ...game, ...progress, date: new Date().toISOString() }));
    },
    end(replay) {
      const receipt = record(replay);
      ending = Promise.all([ending, receipt]).then(() => null);
      return receipt;
    },
    settled: () => ending,
  };
}
