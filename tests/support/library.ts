import { createWriteQueue } from '../../main/files/write-queue';
import { openRecords } from '../../main/library/records';
import { openReplayFiles } from '../../main/library/replay-files';
import { openUnfinishedGames } from '../../main/library/unfinished-games';
import type { Notice } from '../../shared/ipc';

/** A data folder as the main process opens it. */
export function openLibrary(folder: string) {
  const told: (string | null)[] = [];
  const notify = ({ text }: Notice) => void told.push(text);
  const disk = { folder, notify, writes: createWriteQueue(notify) };
  const files = openReplayFiles(disk);
  const records = openRecords(disk, files);
  return { disk, told, files, records, games: openUnfinishedGames(disk, files, records) };
}
