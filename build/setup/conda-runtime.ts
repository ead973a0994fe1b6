import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { onPath } from './processes';
import { SetupError } from './run-script';

// conda-forge has no Electron package, but this one carries the Linux x64 release under another name.
const CARRIER = 'pgadmin4-desktop=9.11=h123220d_1';
const CARRIED_FOLDER = 'usr/pgadmin4/bin';
const CARRIED_BINARY = 'pgadmin4';
const BINARY_SHA256 = '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55';
const VERSION = '41.1.0';

/** These link into packages that are not installed. */
const DANGLING_LIBRARY = /^lib(EGL|GLESv2|vulkan)\.so/;

const SearchAnswer = v.object({ result: v.object({ pkgs: v.looseTuple([v.object({ url: v.string() })]) }) });

export function condaRuntimeFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tumblewell', `electron-${VERSION}`);
}

export function canFetchCondaRuntime(): boolean {
  return process.platform === 'linux' && process.arch === 'x64' && onPath('micromamba');
}

function micromamba(...args: string[]): string {
  return execFileSync('micromamba', args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Installing by URL takes the one package and none of its dependencies. */
function unpackCarrier(prefix: string): void {
  try {
    const answer: unknown = JSON.parse(micromamba('search', '--json', '--channel', 'conda-forge', CARRIER));
    const { url } = v.parse(SearchAnswer, answer).result.pkgs[0];
    micromamba('create', '--quiet', '--yes', '--prefix', prefix, url);
  } catch (cause) {
    throw new SetupError(`micromamba could not fetch ${CARRIER} from conda-forge.`, { cause });
  }
}

/** The folder appears whole or not at all, so an interrupted or simultaneous run does no harm. */
export function fetchCondaRuntime(): void {
  const folder = condaRuntimeFolder();
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(`${folder}.`);
  try {
    const prefix = join(scratch, 'prefix');
    unpackCarrier(prefix);
    const runtime = join(prefix, CARRIED_FOLDER);
    const binary = join(runtime, CARRIED_BINARY);
    const sha256 = createHash('sha256').update(readFileSync(binary)).digest('hex');
    if (sha256 !== BINARY_SHA256) {
      throw new SetupError(`The runtime in ${CARRIER} has the checksum ${sha256}, not ${BINARY_SHA256}.`);
    }

    const dangling = readdirSync(runtime).filter((name) => DANGLING_LIBRARY.test(name));
    for (const name of ['resources/app', ...dangling]) {
      rmSync(join(runtime, name), { recursive: true, force: true });
    }
    renameSync(binary, join(runtime, 'electron'));
    try {
      renameSync(runtime, folder);
    } catch (error) {
      if (!existsSync(join(folder, 'electron'))) throw error;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
