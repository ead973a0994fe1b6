import { writeSettings } from '../support/e2e-steps';
import type { Screen } from './x-display';

export const againstCpu = (dataDir: string) =>
  writeSettings(dataDir, { versus: { cpu: 10, rules: 'cascade' } });

/** From the title into that match. */
export const TO_CPU: Parameters<Screen['tap']> = ['Down', 'Return', 'Return', 'Return'];
