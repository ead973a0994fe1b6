import { writeSettings } from '../support/flows';
import type { Screen } from './screen';

export const againstCpu = (dataDir: string) =>
  writeSettings(dataDir, { versus: { cpu: 10, rules: 'cascade' } });

/** From the title into that match. */
export const TO_CPU: Parameters<Screen['tap']> = ['Down', 'Return', 'Return', 'Return'];
