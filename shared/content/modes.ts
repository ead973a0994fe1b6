import { endlessMode, type Goal, type Mode } from '../engine/setup';
import type { Ruleset } from '../rules/ruleset';
import { MINUTE, MS, SECOND } from '../time';
import { clamp } from '../util';
import type { RulesetOption } from './rulesets';
import { ARCADE_LAST_LEVEL } from './rulesets/arcade';

/** A mode as the menus offer it. */
export interface ModeOption {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  /** The goals to choose among under a ruleset; 0 is endless. With none, the mode cannot be played under it. */
  readonly goals: (ruleset: RulesetOption) => readonly number[];
  readonly defaultGoal: number;
  readonly goalName: (goal: number) => string;
  readonly choosesLevel: boolean;
  /** How the mode differs from an endless game ranked by score. */
  readonly traits: (goal: number) => Pick<Mode, 'goal'> & Partial<Mode>;
}

/** By the number that their score tables go by. Any other number is a count of lines. */
const MARATHON_GOALS: Readonly<Record<number, { readonly name: string; readonly goal: Goal }>> = {
  0: { name: 'Endless', goal: { kind: 'endless' } },
  [ARCADE_LAST_LEVEL]: {
    name: `To level ${ARCADE_LAST_LEVEL}`,
    goal: { kind: 'level', level: ARCADE_LAST_LEVEL },
  },
};

export const marathon: ModeOption = {
  id: 'marathon',
  name: 'Marathon',
  blurb: 'Score all you can while the pieces fall ever faster.',
  goals: ({ marathonGoals }) => marathonGoals,
  defaultGoal: 150,
  goalName: (goal) => MARATHON_GOALS[goal]?.name ?? `${goal} lines`,
  choosesLevel: true,
  traits: (goal) => ({ goal: MARATHON_GOALS[goal]?.goal ?? { kind: 'lines', lines: goal } }),
};

export const sprint: ModeOption = {
  id: 'sprint',
  name: 'Sprint',
  blurb: 'Clear a set number of lines as fast as you can.',
  goals: () => [20, 40, 100],
  defaultGoal: 40,
  goalName: (goal) => `${goal} lines`,
  choosesLevel: false,
  traits: (lines) => ({ goal: { kind: 'race', lines }, levels: 'fixed' }),
};

export const ultra: ModeOption = {
  id: 'ultra',
  name: 'Ultra',
  blurb: 'Score all you can in two minutes.',
  goals: () => [0],
  defaultGoal: 0,
  goalName: () => '2 minutes',
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'time', limit: 2 * MINUTE } }),
};

export const dig: ModeOption = {
  id: 'dig',
  name: 'Dig',
  blurb: 'Dig through rows of garbage as fast as you can.',
  goals: () => [10, 18, 100],
  defaultGoal: 10,
  goalName: (goal) => `${goal} rows`,
  choosesLevel: false,
  traits: (rows) => ({ goal: { kind: 'dig', rows } }),
};

export const survival: ModeOption = {
  id: 'survival',
  name: 'Survival',
  blurb: 'Last as long as you can while garbage rises ever faster.',
  goals: () => [0],
  defaultGoal: 0,
  goalName: () => 'Endless',
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'survival', first: 8 * SECOND, last: 800 * MS, span: 10 * MINUTE } }),
};

export const stages: ModeOption = {
  id: 'stages',
  name: 'Stages',
  blurb: 'Blow up everything in each stage with at most 100 pieces.',
  goals: ({ rules }) => (rules.bombs ? [0] : []),
  defaultGoal: 0,
  goalName: () => '100 pieces each',
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'stages', pieces: 100, bonus: 100 }, levels: 'fixed' }),
};

/** The rulesets under which a mode can be played. */
export const rulesetsFor = (mode: ModeOption, rulesets: readonly RulesetOption[]): RulesetOption[] =>
  rulesets.filter((ruleset) => mode.goals(ruleset).length > 0);

export const SOLO_MODES: readonly ModeOption[] = [marathon, sprint, ultra, dig, survival, stages];
export const MODE_IDS: readonly string[] = SOLO_MODES.map(({ id }) => id);

/** The wanted goal if the mode has it under these rules, else the nearest thing to its default. */
function validGoal(mode: ModeOption, ruleset: RulesetOption, wanted: number | undefined): number {
  const goals = mode.goals(ruleset);
  return [wanted, mode.defaultGoal, ...goals].find((goal) => goal !== undefined && goals.includes(goal)) ?? 0;
}

export function resolveMode(
  mode: ModeOption,
  ruleset: RulesetOption,
  goal: number | undefined,
  level = 0,
): Mode {
  const { firstLevel } = ruleset.rules;
  return {
    ...endlessMode(ruleset.rules, mode.id, mode.name),
    startLevel: mode.choosesLevel ? clamp(level, firstLevel, ruleset.lastStartLevel) : firstLevel,
    ...mode.traits(validGoal(mode, ruleset, goal)),
  };
}

/** For the small wells beside the menus: the first level's speed, until a top-out. */
export const showcaseMode = (rules: Ruleset): Mode => ({
  ...endlessMode(rules, 'showcase', 'Showcase'),
  levels: 'fixed',
});
