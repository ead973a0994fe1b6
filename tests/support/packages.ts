// Where `npm run dist` leaves things, and what every installed game is put through.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../../build/setup/run-script';
import manifest from '../../package.json' with { type: 'json' };
import { loudness } from './audio-tap';
import { choose, playCpu, padHands, topOut } from './e2e-steps';
import { test as base, expect } from './electron';
import type { PackagedGame } from './electron/packaged';

/** Adds `scratch`, an empty folder outside the checkout that every user can read. */
export const test = base.extend<{ scratch: string }>({
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'tumblewell-'));
    chmodSync(folder, 0o755);
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

export const run = (program: string, args: string[], cwd?: string) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function inDist(name: string) {
  const path = join(PROJECT_ROOT, 'dist', name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run \`npm run dist\` first.`);
  return path;
}

export const tarball = () => inDist(`tumblewell-${manifest.version}-linux-${process.arch}.tar.gz`);
export const deb = () =>
  inDist(`tumblewell-${manifest.version}-linux-${run('dpkg', ['--print-architecture'])}.deb`);

/** The app that this system's packages are made from. Its parts are given relative to `folder`. */
export function unpackedApp() {
  const arch = process.arch === 'x64' ? '' : `-${process.arch}`;
  if (process.platform === 'darwin') {
    const resources = 'Tumblewell.app/Contents/Resources';
    const executable = 'Tumblewell.app/Contents/MacOS/Tumblewell';
    return { folder: inDist(`mac${arch}`), executable, resources, licences: resources };
  }
  const [system, executable] =
    process.platform === 'win32' ? ['win', 'Tumblewell.exe'] : ['linux', 'tumblewell'];
  return { folder: inDist(`${system}${arch}-unpacked`), executable, resources: 'resources', licences: '.' };
}

export async function quit(game: PackagedGame) {
  await game.screen('title');
  await choose(game, padHands(game.pads[0]), 'Quit');
  expect(await game.exitCode()).toBe(0);
}

/** Plays one game by pad with sound, watches its replay, and sees the CPU play. Returns the game's score. */
export async function playAndQuit(game: PackagedGame) {
  const hands = padHands(game.pads[0]);
  await game.screen('title');
  await choose(game, hands, 'Play', 'Marathon');
  await expect.poll(() => loudness(game.page)).toBeGreaterThan(0.005);
  const score = await topOut(game, hands);
  expect(score).toBeGreaterThan(0);
  await choose(game, hands, 'Details', 'Watch replay');
  await expect(game.page.locator('.replay [data-stat=score]')).toHaveText(String(score));
  await hands.tap('back', 'back', 'back');
  await playCpu(game, hands);
  await expect(game.page.locator('[data-stat=pieces]').last()).toHaveText('1');
  await game.pads[0].tap('start');
  await choose(game, hands, 'End match', 'Main menu');
  await quit(game);
  return score;
}

export async function expectScoreAndQuit(game: PackagedGame, score: number) {
  const hands = padHands(game.pads[0]);
  await choose(game, hands, 'Records');
  await expect(game.page.locator('.table .row .figure')).toHaveText([String(score)]);
  await hands.tap('back');
  await quit(game);
}
