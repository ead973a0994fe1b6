import { openPlayerData } from '../../main/data-handlers';
import { createWriteQueue } from '../../main/files/write-queue';
import { openReplayFiles } from '../../main/library/replay-files';
import type { Notice } from '../../shared/ipc';

/** A data folder as the main process opens it. */
export function openLibrary(folder: string) {
  const told: (string | null)[] = [];
  const notify = ({ text }: Notice) => void told.push(text);
  const disk = { folder, notify, writes: createWriteQueue(notify) };
  return { disk, told, files: openReplayFiles(disk), ...openPlayerData(disk) };
}
