import { join } from 'node:path';
import { _electron, type BrowserContext, type Page } from '@playwright/test';
import { stop } from '../../../build/setup/processes';
import { appCommand, type CommandOptions } from './command';
import { type Defer, gameControls } from './game';
import { newPad, type PadOptions } from './pad';
import { installPadRig } from './pad-rig';

const HOLD_START = join(import.meta.dirname, 'hold-start.cjs');
const WAIT_LIMIT_MS = 15_000;

type PadList = (PadOptions & { slot?: number })[];

export interface LaunchOptions extends CommandOptions {
  dataDir?: string;
  /** Plugged in before the page's scripts run. A pad's slot is its place in the list, unless it names one. */
  pads?: PadList;
  /** Runs in the page before its own scripts. */
  prelude?: () => void;
}

export interface TestContext {
  dataDir: string;
  defer: Defer;
  /** Collects what must fail the test. */
  errors: Set<string>;
}

/** Makes errors fail the test, and gives the pads to every page that loads from now on. */
export async function prepareContext(context: BrowserContext, options: PadList, errors: Set<string>) {
  context.on('weberror', (event) => errors.add(event.error().stack || event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.add(`${message.text()} (${message.location().url})`);
  });
  context.setDefaultTimeout(WAIT_LIMIT_MS);
  const pads = options.map((pad, index) => newPad(pad.slot ?? index, pad));
  await context.addInitScript(installPadRig, pads);
  return pads;
}

export const firstScreen = (page: Page) => page.locator('body[data-screen]').waitFor({ state: 'attached' });

/** Playwright makes every page believe that it has focus. Another session can undo only what it has set too. */
async function stopFocusEmulation(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (const enabled of [true, false]) await session.send('Emulation.setFocusEmulationEnabled', { enabled });
}

export async function launchGame(options: LaunchOptions, { dataDir, defer, errors }: TestContext) {
  const { executable, args, env } = appCommand(options.dataDir ?? dataDir, options);
  const app = await _electron.launch({
    executablePath: executable,
    args: ['--require', HOLD_START, ...args],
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
  const pads = await prepareContext(app.context(), options.pads ?? [], errors);
  if (options.prelude) await app.context().addInitScript(options.prelude);
  await app.evaluate('releaseStart()');

  const page = await app.firstWindow();
  await firstScreen(page);
  await stopFocusEmulation(page);

  const game = await gameControls(app, page, pads, defer);
  await game.focus();
  return game;
}
