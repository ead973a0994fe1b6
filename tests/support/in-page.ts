import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';

/** Bundles a file of `tests/in-page`, and gives its exports to the page as `probe`, with a real canvas and Web Audio. */
export async function loadProbe(page: Page, name: string) {
  const lib = {
    entry: join(import.meta.dirname, '../in-page', `${name}.ts`),
    name: 'probe',
    formats: ['iife' as const],
  };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  await page.evaluate(`${output[0].code}; globalThis.probe = probe; null`);
  return <T>(call: string, ...args: unknown[]) =>
    page.evaluate<T>(`probe.${call}(...${JSON.stringify(args)})`);
}
