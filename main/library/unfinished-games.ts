// Stores a game in `unfinished.json` while it is played, and in the records once it ends.
import type { EndGameResult } from '../../shared/ipc';
import type { Replay, ReplayProgress } from '../../shared/stored/replay';
import { slotOf, UNFINISHED } from '../../shared/stored/unfinished';
import { openStore, type Disk } from '../files/json-store';
import type { RecordStore } from './records';
import type { ReplayFiles } from './replay-files';

export interface UnfinishedGameStore {
  /** The last played comes first. */
  readonly unfinished: () => Replay[];
  readonly begin: (replay: Replay) => Promise<boolean>;
  readonly extend: (id: string, progress: ReplayProgress) => Promise<boolean>;
  readonly end: (replay: Replay) => Promise<EndGameResult>;
  /** Resolves when the records have processed every game that has ended. */
  readonly settled: () => Promise<unknown>;
}

export function openUnfinishedGames(
  disk: Disk,
  files: ReplayFiles,
  records: RecordStore,
): UnfinishedGameStore {
  const store = openStore(disk, 'unfinished', UNFINISHED);
  const save = (replay: Replay): Promise<boolean> => {
    const slot = slotOf(replay.setup.mode);
    return store.set({ ...store.get(), [slot]: replay, lastPlayed: slot });
  };
  let ending: Promise<unknown> = Promise.resolve();

  async function record(replay: Replay): Promise<EndGameResult> {
    const receipt = await records.add(replay);
    // Until the result is written, the game's last autosave is the only copy on disk.
    if (receipt.saved && store.get().game?.id === replay.id) await store.set({ ...store.get(), game: null });
    return receipt;
  }

  /** Saves the missing score if a process died after saving a game's replay but before its score. */
  async function recover(id: string): Promise<void> {
    const replay = await records.replay(id);
    if (typeof replay !== 'string') await record(replay);
  }

  function unfinished(): Replay[] {
    const { game, practice, lastPlayed } = store.get();
    const ordered = lastPlayed === 'game' ? [game, practice] : [practice, game];
    return ordered.filter((each) => each !== null).filter(({ id }) => !files.has(id));
  }

  const left = store.get().game;
  if (left && files.has(left.id)) ending = recover(left.id);

  return {
    unfinished,
    begin: save,
    async extend(id, progress) {
      const { game, practice } = store.get();
      const saved = [game, practice].find((each) => each?.id === id);
      return saved ? save({ ...saved, ...progress, date: new Date().toISOString() }) : false;
    },
    end(replay) {
      const receipt = record(replay);
      ending = Promise.all([ending, receipt]).then(() => null);
      return receipt;
    },
    settled: () => ending,
  };
}
