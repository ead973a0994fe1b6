import type { Handling } from '../rules/ruleset';

/** Autorepeat as the rules give it, with every aid off. */
export const PLAIN_HANDLING: Handling = {
  das: 167,
  arr: 33,
  softDrop: 33,
  cut: 0,
  keepCharge: false,
  turnOnSpawn: false,
  holdOnSpawn: false,
  dropGuard: 0,
};

export const DEFAULT_HANDLING: Handling = { ...PLAIN_HANDLING, dropGuard: 120 };
