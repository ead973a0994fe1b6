// The calls from the page that touch only the player's data folder. They need no Electron.
import type { Handlers } from '../shared/ipc';
import { SETTINGS, type Settings } from '../shared/stored/settings';
import { type Disk, openStore, type Store } from './files/json-store';
import { openRecords, type RecordStore } from './library/records';
import { openReplayFiles } from './library/replay-files';
import { openUnfinishedGames, type UnfinishedGameStore } from './library/unfinished-games';

export interface PlayerData {
  readonly settings: Store<Settings>;
  readonly records: RecordStore;
  readonly games: UnfinishedGameStore;
}

export function openPlayerData(disk: Disk, settings = openStore(disk, 'settings', SETTINGS)): PlayerData {
  const files = openReplayFiles(disk);
  const records = openRecords(disk, files, settings.get);
  return { settings, records, games: openUnfinishedGames(disk, files, records) };
}

type DataCall =
  'changeSettings' | 'readLibrary' | 'beginGame' | 'extendGame' | 'endGame' | 'changeScores' | 'readReplay';

export const dataHandlers = ({ settings, records, games }: PlayerData): Pick<Handlers, DataCall> => ({
  async changeSettings(patch) {
    const set = (): Promise<boolean> => settings.set({ ...settings.get(), ...patch });
    if (!patch.profiles && !patch.customs) return set();
    // Old scores are linked to the names as they were before this change.
    const saved = await Promise.all([records.updateNames(), set(), records.updateNames()]);
    return saved.every(Boolean);
  },
  async readLibrary() {
    await games.settled();
    return records.library();
  },
  beginGame: games.begin,
  extendGame: ({ id, ...progress }) => games.extend(id, progress),
  endGame: games.end,
  changeScores: records.change,
  readReplay: records.replay,
});
