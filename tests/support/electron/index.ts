import { test as base, expect } from '@playwright/test';
import { withDataDir } from './command';
import type { Game } from './game';
import { launchGame, type LaunchOptions, type TestContext } from './launch';
import { launchPackaged, type PackagedGame, type PackagedOptions } from './packaged';

export { expect };
export { runApp } from './command';
export type { Game, GamePage } from './game';
export type { Pad } from './pad';

interface Fixtures {
  /** The user data folder of every launch in one test. */
  dataDir: string;
  /** Page errors that match do not fail the test. */
  allowErrors: (pattern: RegExp) => void;
  allowedErrors: RegExp[];
  testContext: TestContext;
  launch: (options?: LaunchOptions) => Promise<Game>;
  /** Starts a packaged or installed game, with one pad. */
  launchPackaged: (executable: string, options?: PackagedOptions) => Promise<PackagedGame>;
}

export const test = base.extend<Fixtures>({
  dataDir: ({}, use) => withDataDir(use),

  allowedErrors: ({}, use) => use([]),
  allowErrors: ({ allowedErrors }, use) => use((pattern) => void allowedErrors.push(pattern)),

  testContext: async ({ dataDir, allowedErrors }, use) => {
    const errors = new Set<string>();
    const cleanUps: (() => Promise<void>)[] = [];
    await use({ dataDir, errors, defer: (cleanUp) => cleanUps.unshift(cleanUp) });
    for (const cleanUp of cleanUps) await cleanUp().catch((error) => errors.add(String(error)));
    const unexpected = [...errors].filter((error) => !allowedErrors.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the app').toEqual([]);
  },

  launch: ({ testContext }, use) => use((options = {}) => launchGame(options, testContext)),

  launchPackaged: ({ testContext }, use) =>
    use((executable, options = {}) => launchPackaged(executable, options, testContext)),
});
