import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { canFetchCondaRuntime, condaRuntimeFolder, fetchCondaRuntime } from './conda-runtime';
import { resolveModule } from './processes';
import { say, SetupError } from './run-script';

export interface Electron {
  folder: string;
  executable: string;
  version: string;
  /** Whether this is the pinned release, from the `electron` package's own download. */
  pinned: boolean;
}

const DOWNLOAD_LIMIT_MS = 10 * 60_000;

const ADVICE = `Electron is needed, and could not be fetched. Do one of these, then try again:
  - Make Electron's download reachable, or set ELECTRON_MIRROR to a mirror of it.
  - Unpack an Electron release (41 or later) and set ELECTRON_OVERRIDE_DIST_PATH to its folder.
  - On Linux x64, put micromamba on the PATH, to get a runtime from conda-forge.`;

export function executableIn(folder: string): string {
  if (process.platform === 'darwin') return join(folder, 'Electron.app/Contents/MacOS/Electron');
  return join(folder, process.platform === 'win32' ? 'electron.exe' : 'electron');
}

function holdsElectron(folder: string): boolean {
  return existsSync(executableIn(folder)) && existsSync(join(folder, 'version'));
}

function use(folder: string, source: string, pinned = false): Electron {
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  say(`Using Electron ${version} from ${source} (${folder}).`);
  return { folder, executable: executableIn(folder), version, pinned };
}

function download(installer: string): boolean {
  say('Downloading Electron...');
  const { status, stderr, error } = spawnSync(process.execPath, [installer], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: DOWNLOAD_LIMIT_MS,
  });
  if (status !== 0) say(`The download failed: ${error?.message ?? stderr.trim().replace(/\n.*/s, '')}`);
  return status === 0;
}

/**
 * A cached conda-forge runtime means that the download failed here before, so it is not tried again.
 * `npx install-electron` retries it, and its result then takes precedence.
 */
export function obtainElectron(installer = resolveModule('electron/install.js')): Electron {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (holdsElectron(override)) return use(resolve(override), 'ELECTRON_OVERRIDE_DIST_PATH');
    throw new SetupError(
      `ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no unpacked Electron release. Correct or unset it.`,
    );
  }

  const own = join(dirname(installer), 'dist');
  const fallback = condaRuntimeFolder();
  if (holdsElectron(own) || (!holdsElectron(fallback) && download(installer))) {
    return use(own, 'its own download', true);
  }

  if (!holdsElectron(fallback)) {
    if (!canFetchCondaRuntime()) throw new SetupError(ADVICE);
    say('Fetching a runtime from conda-forge instead...');
    try {
      fetchCondaRuntime();
    } catch (error) {
      throw error instanceof SetupError ? new SetupError(`${error.message}\n${ADVICE}`) : error;
    }
  }
  return use(fallback, 'conda-forge');
}
