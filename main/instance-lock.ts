// Electron's single-instance lock is a file in the data folder, so it is also refused where no file can be made.
import { existsSync, mkdirSync, mkdtempSync, readlinkSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';

function isWritable(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, 'write-test-')));
    return true;
  } catch {
    return false;
  }
}

/** On Windows, Chromium's lock file lasts as long as its process. Elsewhere it is a link to `HOST-PID`. */
function isLockHeld(folder: string): boolean {
  if (process.platform === 'win32') return existsSync(join(folder, 'lockfile'));
  try {
    const pid = /-(\d+)$/.exec(readlinkSync(join(folder, 'SingletonLock')))?.[1];
    // Signal 0 only asks whether the process exists.
    return pid !== undefined && process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

/** After the lock was refused: whether that is because the game is already running on this folder. */
export const isSecondInstance = (folder: string): boolean => isLockHeld(folder) || isWritable(folder);
