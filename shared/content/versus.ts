import type { Mode } from '../engine/setup';
import { SECOND } from '../engine/time';
import type { Ruleset } from '../rules/ruleset';

/** How many rounds may be needed to win a match. */
export const ROUNDS: readonly number[] = [1, 2, 3, 5];

export const versusMode = (rules: Ruleset, rounds: number): Mode => ({
  id: 'versus',
  name: 'Versus',
  startLevel: rules.firstLevel,
  levels: 20 * SECOND,
  lines: 0,
  timeLimit: 0,
  garbage: 0,
  rounds,
  rankedBy: 'wins',
});
