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
  /** Page errors that match do not fail the test. */
  allowErrors: (pattern: RegExp) => void;
  allowedErrors: RegExp[];
  launch: (options?: LaunchOptions) => Promise<Game>;
}

export const test = base.extend<Fixtures>({
  dataDir: ({}, use) => withDataDir(use),

  allowedErrors: ({}, use) => use([]),
  allowErrors: ({ allowedErrors }, use) => use((pattern) => void allowedErrors.push(pattern)),

  launch: async ({ dataDir, allowedErrors }, use) => {
    const errors = new Set<string>();
    const cleanUps: (() => Promise<void>)[] = [];
    await use((options = {}) => launchGame(options, { dataDir, errors, defer: (f) => cleanUps.unshift(f) }));
    for (const cleanUp of cleanUps) await cleanUp().catch((error) => errors.add(String(error)));
    const unexpected = [...errors].filter((error) => !allowedErrors.some((pattern) => pattern.test(error)));
    expect(unexpected, 'errors in the app').toEqual([]);
  },
});
