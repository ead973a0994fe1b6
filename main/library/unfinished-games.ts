// Keeps a game among the unfinished ones while it is played, and moves it to the records once it ends.
import type { EndGameResult } from '../../shared/ipc';
import type { GameStep } from '../../shared/stored/game-step';
import type { Replay } from '../../shared/stored/replay';
import { hasResult } from '../../shared/stored/score-updates';
import { slotOf, SLOTS, type Unfinished } from '../../shared/stored/unfinished';
import type { Disk } from '../files/disk';
import type { RecordStore } from './records';
import type { ReplayFiles } from './replay-files';
import { openUnfinishedFiles } from './unfinished-files';

export interface UnfinishedGameStore {
  readonly stored: () => Unfinished;
  /** The last played comes first. */
  readonly unfinished: () => Replay[];
  readonly begin: (replay: Replay) => Promise<boolean>;
  readonly extend: (step: GameStep) => Promise<boolean>;
  /** For when the app quits: empties the journal into the file. */
  readonly compact: () => void;
  readonly end: (replay: Replay) => Promise<EndGameResult>;
  /** Drops the copy of an ended game, so that the next start does not record it again. True once that is on disk. */
  readonly forget: (id: string) => Promise<boolean>;
  /** Resolves when the records have processed every game that has ended. */
  readonly settled: () => Promise<unknown>;
}

export function openUnfinishedGames(
  disk: Disk,
  files: ReplayFiles,
  records: RecordStore,
): UnfinishedGameStore {
  const store = openUnfinishedFiles(disk);
  let ending: Promise<unknown> = Promise.resolve();

  async function forget(id: string): Promise<boolean> {
    const { ended } = store.get();
    const others = ended.filter((replay) => replay.id !== id);
    return others.length === ended.length || store.set({ ...store.get(), ended: others });
  }

  async function forgetOnceSaved(id: string, saved: boolean): Promise<void> {
    if (saved) await forget(id);
    else void disk.writes.whenAllSaved().then(() => forget(id));
  }

  /** One write takes the game out of Continue and keeps it whole, so nothing that starts next can displace it. */
  function moveToEnded(replay: Replay): Promise<boolean> {
    const old = store.get();
    const slot = slotOf(replay.setup.mode);
    const others = old.ended.filter(({ id }) => id !== replay.id);
    return store.set({
      ...old,
      [slot]: old[slot]?.id === replay.id ? null : old[slot],
      ended: hasResult(replay) ? [...others, replay] : others,
    });
  }

  async function record(replay: Replay): Promise<EndGameResult> {
    // Games are recorded in the order that they ended.
    const [, moved] = await Promise.all([ending, moveToEnded(replay)]);
    if (!hasResult(replay)) return { verified: false, saved: moved, pruned: [] };
    const result = await records.add(replay);
    await forgetOnceSaved(replay.id, result.saved);
    return result;
  }

  /** Writes whichever of a game's score and replay an earlier process could not. */
  async function recover(replay: Replay): Promise<void> {
    const saved = records.has(replay.id) ? await files.write(replay) : (await records.add(replay)).saved;
    await forgetOnceSaved(replay.id, saved);
  }

  async function recoverAll(): Promise<void> {
    const { game, ended } = store.get();
    // A game with a replay file has ended, though this file could not be told so.
    const finished = await (game && files.has(game.id) ? records.replay(game.id) : '');
    for (const replay of ended) await recover(replay);
    if (typeof finished === 'string') return;
    await moveToEnded(finished);
    if (hasResult(finished)) await recover(finished);
  }

  ending = recoverAll().catch(() => null);
  return {
    stored: store.get,
    unfinished() {
      const saved = store.get();
      const ordered = [...new Set([saved.lastPlayed, ...SLOTS])].map((slot) => saved[slot]);
      return ordered.filter((each) => each !== null).filter(({ id }) => !files.has(id));
    },
    begin(replay) {
      const slot = slotOf(replay.setup.mode);
      return store.set({ ...store.get(), [slot]: replay, lastPlayed: slot });
    },
    extend: store.append,
    compact: store.compact,
    end(replay) {
      const result = record(replay);
      ending = result.catch(() => null);
      return result;
    },
    forget,
    settled: () => ending,
  };
}
