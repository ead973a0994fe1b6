import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** For one test: a Linux x64 machine whose PATH and cache are empty temporary folders. */
export function emptyMachine() {
  const root = mkdtempSync(join(tmpdir(), 'tumblewell-'));
  vi.stubEnv('PATH', join(root, 'bin'));
  vi.stubEnv('XDG_CACHE_HOME', join(root, 'cache'));
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', undefined);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('linux');
  vi.spyOn(process, 'arch', 'get').mockReturnValue('x64');
  const said: string[] = [];
  vi.spyOn(console, 'error').mockImplementation((message) => said.push(message));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(root, { recursive: true });
  });

  function write(path: string, text = '') {
    const file = join(root, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  }

  return { root, said, write };
}
