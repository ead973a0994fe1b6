import { dataHandlers, openPlayerData, saveEverything } from '../../main/data-handlers';
import { createWriteQueue } from '../../main/files/write-queue';
import type { Notice } from '../../shared/ipc';

/** A data folder as the main process opens it. */
export function openLibrary(folder: string) {
  const told: (string | null)[] = [];
  const notify = ({ text }: Notice) => void told.push(text);
  const data = openPlayerData({ folder, notify, writes: createWriteQueue(notify) });
  return { ...data, told, calls: dataHandlers(data), saveEverything: () => saveEverything(data) };
}
