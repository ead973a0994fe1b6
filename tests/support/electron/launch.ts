import { join } from 'node:path';
import { _electron, type ConsoleMessage, type Page } from '@playwright/test';
import { stop } from '../../../build/setup/processes';
import { appCommand, type CommandOptions } from './command';
import { type Defer, gameControls } from './game';
import { newPad, type PadOptions } from './pad';
import { installPadRig } from './pad-rig';

const HOLD_START = join(import.meta.dirname, 'hold-start.cjs');
const WAIT_LIMIT_MS = 15_000;

export interface LaunchOptions extends CommandOptions {
  dataDir?: string;
  /** Plugged in before the page's scripts run. A pad's slot is its place in the list, unless it names one. */
  pads?: (PadOptions & { slot?: number })[];
}

export interface TestContext {
  dataDir: string;
  defer: Defer;
  /** Collects what must fail the test. */
  errors: Set<string>;
}

function noteError(errors: Set<string>, error: Error) {
  errors.add(error.stack || error.message);
}

function noteMessage(errors: Set<string>, message: ConsoleMessage) {
  if (message.type() === 'error') errors.add(`${message.text()} (${message.location().url})`);
}

/** Playwright makes every page believe that it has focus. Another session can undo only what it has set too. */
async function stopFocusEmulation(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (const enabled of [true, false]) await session.send('Emulation.setFocusEmulationEnabled', { enabled });
}

export async function launchGame(options: LaunchOptions, { dataDir, defer, errors }: TestContext) {
  const { executable, args, env } = appCommand(options.dataDir ?? dataDir, options);
  const packaged = options.executable !== undefined;
  const app = await _electron.launch({
    executablePath: executable,
    args: packaged ? args : ['--require', HOLD_START, ...args],
    env,
    // Otherwise Playwright turns the sandbox off for every user, and overrides the system's colour scheme.
    chromiumSandbox: true,
    colorScheme: null,
  });
  const child = app.process();
  defer(async () => {
    const timer = setTimeout(() => {
      errors.add('The app did not quit when asked.');
      child.kill('SIGKILL');
    }, WAIT_LIMIT_MS);
    await app.close();
    clearTimeout(timer);
    await stop(child, 'SIGKILL');
  });
  app.context().on('weberror', (event) => noteError(errors, event.error()));
  app.context().on('console', (message) => noteMessage(errors, message));
  app.context().setDefaultTimeout(WAIT_LIMIT_MS);

  const pads = (options.pads ?? []).map((pad, index) => newPad(pad.slot ?? index, pad));
  await app.context().addInitScript(installPadRig, pads);
  if (!packaged) await app.evaluate('releaseStart()');

  const page = await app.firstWindow();
  const shown = () => page.locator('body[data-screen]').waitFor({ state: 'attached' });
  await shown();
  // A packaged app ignores --require, so its page may have loaded before the harness attached.
  if (!(await page.evaluate(() => 'padRig' in window))) {
    for (const error of await page.pageErrors()) noteError(errors, error);
    for (const message of await page.consoleMessages()) noteMessage(errors, message);
    await (pads.length > 0 ? page.reload().then(shown) : page.evaluate(installPadRig, pads));
  }
  await stopFocusEmulation(page);

  const game = await gameControls(app, page, pads, defer);
  await game.focus();
  return game;
}
