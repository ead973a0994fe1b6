import { join } from 'node:path';
import { _electron, type BrowserContext, type Page } from '@playwright/test';
import { stop } from '../../../build/setup/processes';
import { appCommand, type CommandOptions } from './command';
import { type Defer, gameControls } from './game';
import { newPad, type PadOptions } from './pad';
import { installPadRig } from './pad-rig';

const HOLD_START = join(import.meta.dirname, 'hold-start.cjs');
const WAIT_LIMIT_MS = 15_000;

export type PadList = (PadOptions & { slot?: number })[];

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

/** A network namespace and a display in which to start the game. */
export interface Place {
  display: string;
  /** The argument by which `nsenter` enters the namespace. */
  enter: string;
  /** A script that runs `ENTER_PROGRAM` in `ENTER_NAMESPACE`. */
  wrapper: string;
  /** A port on the namespace's loopback that the test can reach on its own. */
  relayPort: () => Promise<number>;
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

async function launchCommand(dataDir: string, options: LaunchOptions, place?: Place) {
  const { executable, args, env } = appCommand(dataDir, options);
  const held = ['--require', HOLD_START, ...args];
  if (!place) return { executablePath: executable, args: held, env };
  // These override Playwright's own, which ask for any free ports.
  const ports = [
    `--inspect=${await place.relayPort()}`,
    `--remote-debugging-port=${await place.relayPort()}`,
  ];
  return {
    executablePath: place.wrapper,
    args: [...ports, ...held],
    env: { ...env, DISPLAY: place.display, ENTER_NAMESPACE: place.enter, ENTER_PROGRAM: executable },
  };
}

export async function launchGame(
  options: LaunchOptions,
  { dataDir, defer, errors }: TestContext,
  place?: Place,
) {
  const app = await _electron.launch({
    ...(await launchCommand(options.dataDir ?? dataDir, options, place)),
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

  const game = await gameControls(app, page, pads, defer, place?.display);
  await game.focus();
  return game;
}
