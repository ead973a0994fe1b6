// The stores that mirror the player's files. They need no DOM, only a bridge to the main process.
import type { Bridge, Startup } from '../../shared/ipc';
import { createLibraryStore, type LibraryStore } from './library';
import { createNoticeStore, type NoticeStore } from './notices';
import { createSavedGamesStore, type SavedGamesStore } from './saved-games';
import { createSettingsStore, type SettingsStore } from './settings';

export interface Stores {
  readonly bridge: Bridge;
  readonly settings: SettingsStore;
  readonly library: LibraryStore;
  readonly savedGames: SavedGamesStore;
  readonly notices: NoticeStore;
}

export const createStores = (bridge: Bridge, { settings, unfinished, notices }: Startup): Stores => ({
  bridge,
  settings: createSettingsStore(bridge, settings),
  library: createLibraryStore(bridge),
  savedGames: createSavedGamesStore(unfinished),
  notices: createNoticeStore(bridge, notices),
});
