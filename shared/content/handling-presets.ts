import { PLAIN_HANDLING } from '../engine/setup';
import { type Message, msg } from '../messages/translate';
import type { Handling } from '../rules/ruleset';

export const DEFAULT_HANDLING: Handling = { ...PLAIN_HANDLING, dropGuard: 120 };

export interface Preset {
  readonly name: Message;
  readonly times: Pick<Handling, 'das' | 'arr' | 'softDrop' | 'cut'>;
}

export const PRESETS: readonly Preset[] = [
  { name: msg('Relaxed'), times: { das: 250, arr: 70, softDrop: 60, cut: 0 } },
  { name: msg('Standard'), times: { das: 167, arr: 33, softDrop: 33, cut: 0 } },
  { name: msg('Quick'), times: { das: 125, arr: 17, softDrop: 17, cut: 0 } },
  { name: msg('Instant'), times: { das: 100, arr: 0, softDrop: 0, cut: 17 } },
];
