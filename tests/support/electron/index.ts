import { test as base, expect } from '@playwright/test';
import { withDataDir } from './command';
import type { Game } from './game';
import { launchGame, type LaunchOptions } from './launch';

export { expect };
export { runApp } from './command';
export type { Game } from './game';
export type { Pad } from './pad';

interface Fixtures {
  /** The user data folder of every launch in one test. */
  dataDir: string;
  launch: (options?: LaunchOptions) => Promise<Game>;
}

export const test = base.extend<Fixtures>({
  dataDir: ({}, use) => withDataDir(use),

  launch: async ({ dataDir }, use) => {
    const errors = new Set<string>();
    const cleanUps: (() => Promise<void>)[] = [];
    await use((options = {}) => launchGame(options, { dataDir, errors, defer: (f) => cleanUps.unshift(f) }));
    for (const cleanUp of cleanUps) await cleanUp().catch((error) => errors.add(String(error)));
    expect([...errors], 'errors in the app').toEqual([]);
  },
});
