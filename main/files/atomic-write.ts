import { type FileHandle, mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './causes';

/** On Windows a virus scanner or indexer may hold the target for a moment. */
async function renameWithRetry(from: string, to: string): Promise<void> {
  for (let wait = 10; ; wait *= 2) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (wait > 500 || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error))) throw error;
      await sleep(wait);
    }
  }
}

/** Makes the rename itself survive a power cut. Windows and some network drives cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => null);
  await handle?.sync().catch(() => null);
  await handle?.close();
}

/** Makes the folder only if it is missing, since on Windows making the root of a drive is an error. */
async function createFile(path: string): Promise<FileHandle> {
  try {
    return await open(path, 'w');
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    await mkdir(dirname(path), { recursive: true });
    return open(path, 'w');
  }
}

/** Writes and syncs, and closes the file whatever happens. Other work runs between pieces. */
export async function writeAndClose(handle: FileHandle, text: string | Iterable<string>): Promise<void> {
  try {
    for (const piece of typeof text === 'string' ? [text] : text) await handle.writeFile(piece);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/**
 * Replaces a file whole or not at all, whenever the process dies or the disk fills.
 * Written here because the usual libraries report success after a short write.
 * Writes to one path must not overlap.
 */
export async function writeAtomically(path: string, text: string | Iterable<string>): Promise<void> {
  const temporary = `${path}.tmp`;
  const handle = await createFile(temporary);
  try {
    await writeAndClose(handle, text);
    await renameWithRetry(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}
