// The calls from the page that touch only the player's data folder. They need no Electron.
import type { Handlers } from '../shared/ipc';
import { namesKey } from '../shared/stored/score-names';
import { SETTINGS, type Settings } from '../shared/stored/settings';
import type { Disk } from './files/disk';
import { openStore, type Store } from './files/json-store';
import { openRecords, type RecordStore } from './library/records';
import { openReplayFiles, type ReplayFiles } from './library/replay-files';
import { openUnfinishedGames, type UnfinishedGameStore } from './library/unfinished-games';

export interface PlayerData {
  readonly disk: Disk;
  readonly settings: Store<Settings>;
  readonly files: ReplayFiles;
  readonly records: RecordStore;
  readonly games: UnfinishedGameStore;
}

export function openPlayerData(disk: Disk, settings = openStore(disk, 'settings', SETTINGS)): PlayerData {
  const files = openReplayFiles(disk);
  const records = openRecords(disk, files, settings.get);
  return { disk, settings, files, records, games: openUnfinishedGames(disk, files, records) };
}

/** Finishes every write. Resolves to why one still fails, or to null if all are on disk. */
export const saveEverything = ({ games, disk }: PlayerData): Promise<string | null> =>
  games.settled().then(disk.writes.flush);

type DataCall =
  'changeSettings' | 'readLibrary' | 'beginGame' | 'extendGame' | 'endGame' | 'changeScores' | 'readReplay';

export const dataHandlers = ({ disk, settings, records, games }: PlayerData): Pick<Handlers, DataCall> => ({
  async changeSettings(patch) {
    const changed = { ...settings.get(), ...patch };
    if (namesKey(changed) === namesKey(settings.get())) return settings.set(changed);
    // Old scores are linked to their players by name, so the links must be on disk before a name changes there.
    const linked = records.updateNames();
    disk.writes.holdUntil('settings', 'scores');
    const saved = await Promise.all([linked, settings.set(changed), records.updateNames()]);
    return saved.every(Boolean);
  },
  async readLibrary() {
    await games.settled();
    return records.library();
  },
  beginGame: games.begin,
  extendGame: games.extend,
  endGame: games.end,
  async changeScores(change) {
    // The page shows a game before it has been verified and entered here.
    await games.settled();
    const saved = await Promise.all([
      change.kind !== 'delete' || games.forget(change.id),
      records.change(change),
    ]);
    return saved.every(Boolean);
  },
  readReplay: records.replay,
});
