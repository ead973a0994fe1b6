import { endlessMode, type Mode } from '../engine/setup';
import type { Ruleset } from '../rules/ruleset';
import { SECOND } from '../time';

/** How many rounds may be needed to win a match. */
export const ROUNDS: readonly number[] = [1, 2, 3, 5];

export const versusMode = (rules: Ruleset, rounds: number): Mode => ({
  ...endlessMode(rules, 'versus', 'Versus'),
  levels: 20 * SECOND,
  goal: { kind: 'rounds', wins: rounds },
});
