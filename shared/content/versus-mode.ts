import { endlessMode, type Mode, type Targeting } from '../engine/setup';
import { msg } from '../messages/translate';
import type { Ruleset } from '../rules/ruleset';
import { SECOND } from '../time';

export const VERSUS_NAME = msg('Versus');

/** How many rounds may be needed to win a match. */
export const ROUNDS: readonly number[] = [1, 2, 3, 5];

/** How many teams the lobby offers. */
export const MAX_TEAMS = 4;

/** Speed rises with time, so that rounds end: by the rules' own clock, or else by the level. */
function levelsOf({ versusSpeed, progression }: Ruleset): Mode['levels'] {
  if (versusSpeed) return 'fixed';
  return progression.kind === 'pieces' ? SECOND : 20 * SECOND;
}

/** What is chosen for a match besides its rules, rounds and seats. */
export interface MatchOptions {
  readonly targeting: Targeting;
  readonly evenOut: boolean;
}

export const USUAL_OPTIONS: MatchOptions = { targeting: 'turns', evenOut: false };

export const versusMode = (rules: Ruleset, rounds: number, { targeting, evenOut } = USUAL_OPTIONS): Mode => ({
  ...endlessMode(rules, 'versus', VERSUS_NAME),
  levels: levelsOf(rules),
  goal: { kind: 'rounds', wins: rounds, targeting, evenOut, delivery: 'instant' },
});
