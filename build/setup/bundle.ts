import { join } from 'node:path';
import { createBuilder, type InlineConfig } from 'vite';
import { PROJECT_ROOT } from './run-script';

export const VITE_CONFIG: InlineConfig = {
  configFile: join(PROJECT_ROOT, 'vite.config.ts'),
  logLevel: 'warn',
};

/** What `npm run build` does, printing only problems. */
export async function bundle(): Promise<void> {
  const builder = await createBuilder(VITE_CONFIG);
  await builder.buildApp();
}
