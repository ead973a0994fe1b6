import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot } from '../../build/setup/processes';
import { expect } from '../support/electron';
import type { PackagedGame } from '../support/electron/packaged';
import { deb, expectScoreAndQuit, playAndQuit, run, test } from '../support/packages';

const COMMAND = '/usr/bin/tumblewell';
const FOLDER = '/opt/Tumblewell';

function apt(...args: string[]) {
  const words = ['-y', '-o', 'DPkg::Lock::Timeout=120', ...args];
  return isRoot() ? run('apt-get', words) : run('sudo', ['apt-get', ...words]);
}

function kernelView(pid: number) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const field = (name: string) =>
    new RegExp(`^${name}:\\s*(.*)$`, 'm').exec(status)?.[1].split(/\s+/).map(Number) ?? [];
  return {
    user: field('Uid')[0],
    pidNamespaces: field('NSpid').length,
    filters: field('Seccomp_filters')[0],
  };
}

/** Both layers of Chromium's sandbox: a namespace and a system-call filter beyond the main process's. */
async function expectSandboxed(game: PackagedGame) {
  const [main] = (await game.processIds('browser')).map(kernelView);
  const renderers = (await game.processIds('renderer')).map(kernelView);
  expect(main.user).toBeGreaterThan(0);
  expect(renderers).not.toEqual([]);
  for (const renderer of renderers) {
    expect(renderer.pidNamespaces).toBeGreaterThan(main.pidNamespaces);
    expect(renderer.filters).toBeGreaterThan(main.filters);
  }
}

test('the deb is under 90 MB', () => {
  expect(statSync(deb()).size).toBeLessThan(90e6);
});

test('installed by apt, the game plays in its sandbox and keeps a score through restart and reinstall', async ({
  launchPackaged,
  dataDir,
}) => {
  expect(existsSync(FOLDER), 'This test ends by purging Tumblewell, so it must not be installed').toBe(false);
  const start = () => launchPackaged(COMMAND, { asPlayer: true });
  apt('install', deb());
  try {
    const game = await start();
    await expectSandboxed(game);
    const score = await playAndQuit(game);
    await expectScoreAndQuit(await start(), score);

    apt('install', '--reinstall', deb());
    await expectScoreAndQuit(await start(), score);

    apt('purge', 'tumblewell');
    expect([COMMAND, FOLDER].filter((path) => existsSync(path))).toEqual([]);
    expect(existsSync(join(dataDir, '.config/Tumblewell/scores.json'))).toBe(true);
    apt('install', deb());
    await expectScoreAndQuit(await start(), score);
  } finally {
    if (existsSync(FOLDER)) apt('purge', 'tumblewell');
  }
});
