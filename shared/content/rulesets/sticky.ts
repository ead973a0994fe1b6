import { MS } from '../../engine/time';
import type { FreePacing, Ruleset } from '../../rules/ruleset';
import { modern, MODERN_PACING } from './modern';

/** Slow enough to follow a chain by eye. */
export const CHAIN_PACING: FreePacing = { ...MODERN_PACING, clearTime: 200 * MS, settleTime: 40 * MS };

export const sticky: Ruleset = {
  ...modern,
  id: 'sticky',
  name: 'Sticky',
  gravity: 'sticky',
  pacing: CHAIN_PACING,
};
