// The calls from the page that touch only the player's data folder. They need no Electron.
import type { Handlers } from '../shared/ipc';
import { withName, withStar } from '../shared/stored/score-updates';
import { SETTINGS, type Settings } from '../shared/stored/settings';
import { openStore, type Disk, type Store } from './files/json-store';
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
  const records = openRecords(disk, files);
  return { settings, records, games: openUnfinishedGames(disk, files, records) };
}

type DataCall =
  | 'changeSettings'
  | 'readLibrary'
  | 'beginGame'
  | 'extendGame'
  | 'endGame'
  | 'renameGame'
  | 'starReplay'
  | 'readReplay';

export const dataHandlers = ({ settings, records, games }: PlayerData): Pick<Handlers, DataCall> => ({
  changeSettings: (patch) => settings.set({ ...settings.get(), ...patch }),
  async readLibrary() {
    await games.settled();
    return records.library();
  },
  beginGame: games.begin,
  extendGame: ({ id, ...progress }) => games.extend(id, progress),
  endGame: games.end,
  renameGame: ({ id, name }) => records.change((scores) => withName(scores, id, name)),
  starReplay: ({ id, starred }) => records.change((scores) => withStar(scores, id, starred)),
  readReplay: records.replay,
});
