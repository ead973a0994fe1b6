import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chown } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { sandboxArgs } from '../../../build/setup/launch-game';
import { isRoot, stop } from '../../../build/setup/processes';
import { tapAudio } from '../audio-tap';
import { testEnv } from './command';
import { pageControls } from './game';
import { firstScreen, prepareContext, type TestContext } from './launch';

/** The user and group `nobody`. */
const NOBODY = 65534;

export interface PackagedOptions {
  /**
   * Linux only. Starts the game as a player would: never as root, with no flag for the sandbox or the data
   * folder, and with the test's `dataDir` as the home folder.
   */
  asPlayer?: boolean;
}

export type PackagedGame = Awaited<ReturnType<typeof launchPackaged>>;

async function command(dataDir: string, { asPlayer }: PackagedOptions) {
  if (!asPlayer) return { args: [...sandboxArgs(), `--user-data-dir=${dataDir}`], env: testEnv() };
  const { PATH, DISPLAY, XAUTHORITY } = process.env;
  if (isRoot()) await chown(dataDir, NOBODY, NOBODY);
  const user = isRoot() ? { uid: NOBODY, gid: NOBODY } : {};
  return { args: [], env: { PATH, DISPLAY, XAUTHORITY, HOME: dataDir }, ...user };
}

export function debuggingAddress(child: ChildProcess) {
  return new Promise<string>((resolve, reject) => {
    let printed = '';
    child.stderr?.on('data', (chunk) => {
      printed += chunk;
      const address = /DevTools listening on (\S+)\s/.exec(printed)?.[1];
      if (address) resolve(address);
    });
    child.on('error', reject).on('close', () => reject(new Error(`The game did not start.\n${printed}`)));
  });
}

/** The fuses turn off Node's inspector, by which Playwright drives Electron, so this attaches to Chromium alone. */
export async function launchPackaged(
  executable: string,
  options: PackagedOptions,
  { dataDir, defer, errors }: TestContext,
) {
  const { args, ...spawnOptions } = await command(dataDir, options);
  const child = spawn(executable, ['--remote-debugging-port=0', ...args], {
    ...spawnOptions,
    cwd: dataDir,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // A launcher passes SIGTERM on to the game, which SIGKILL would leave running.
  defer(() => stop(child));
  const browser = await chromium.connectOverCDP(await debuggingAddress(child));
  defer(() => browser.close());

  const [context] = browser.contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  await firstScreen(page);
  const pads = await prepareContext(context, [{}], errors);
  await context.addInitScript(tapAudio);
  // The page loaded before the harness attached. A second load has the pad, and repeats any error.
  await page.reload();
  await firstScreen(page);

  return {
    ...pageControls(page, pads, defer),

    /** The ids of Chromium's processes of one type, such as `browser` or `renderer`. */
    async processIds(type: string) {
      const session = await browser.newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      return processInfo.filter((info) => info.type === type).map(({ id }) => id);
    },

    async exitCode() {
      if (child.exitCode === null && child.signalCode === null) await once(child, 'exit');
      return child.exitCode;
    },
  };
}
