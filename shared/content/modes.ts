import { endlessMode, type Goal, type Mode } from '../engine/setup';
import { type Message, msg, t } from '../messages/translate';
import type { Ruleset } from '../rules/ruleset';
import { MINUTE, MS, SECOND } from '../time';
import { clamp } from '../util';
import type { RulesetOption } from './rulesets';
import { ARCADE_LAST_LEVEL } from './rulesets/arcade';

/** A mode as the menus offer it. */
export interface ModeOption {
  readonly id: string;
  readonly name: Message;
  readonly blurb: Message;
  /** The goals to choose among under a ruleset; 0 is endless. With none, the mode cannot be played under it. */
  readonly goals: (ruleset: RulesetOption) => readonly number[];
  readonly defaultGoal: number;
  readonly goalName: (goal: number) => string;
  readonly choosesLevel: boolean;
  /** How the mode differs from an endless game ranked by score. */
  readonly traits: (goal: number) => Pick<Mode, 'goal'> & Partial<Mode>;
}

/** By the number that their score tables go by. Any other number is a count of lines. */
const MARATHON_GOALS: Readonly<Record<number, Goal>> = {
  0: { kind: 'endless' },
  [ARCADE_LAST_LEVEL]: { kind: 'level', level: ARCADE_LAST_LEVEL },
};

const linesName = (count: number): string => t('{count, plural, one {# line} other {# lines}}', { count });

function marathonGoalName(size: number): string {
  const goal = MARATHON_GOALS[size];
  if (!goal) return linesName(size);
  return goal.kind === 'level' ? t('To level {level}', { level: goal.level }) : t('Endless');
}

export const marathon: ModeOption = {
  id: 'marathon',
  name: msg('Marathon'),
  blurb: msg('Score all you can while the pieces fall ever faster.'),
  goals: ({ marathonGoals }) => marathonGoals,
  defaultGoal: 150,
  goalName: marathonGoalName,
  choosesLevel: true,
  traits: (goal) => ({ goal: MARATHON_GOALS[goal] ?? { kind: 'lines', lines: goal } }),
};

export const sprint: ModeOption = {
  id: 'sprint',
  name: msg('Sprint'),
  blurb: msg('Clear a set number of lines as fast as you can.'),
  goals: () => [20, 40, 100],
  defaultGoal: 40,
  goalName: linesName,
  choosesLevel: false,
  traits: (lines) => ({ goal: { kind: 'race', lines }, levels: 'fixed' }),
};

export const ultra: ModeOption = {
  id: 'ultra',
  name: msg('Ultra'),
  blurb: msg('Score all you can in two minutes.'),
  goals: () => [0],
  defaultGoal: 0,
  goalName: () => t('2 minutes'),
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'time', limit: 2 * MINUTE } }),
};

export const dig: ModeOption = {
  id: 'dig',
  name: msg('Dig'),
  blurb: msg('Dig through rows of garbage as fast as you can.'),
  goals: () => [10, 18, 100],
  defaultGoal: 10,
  goalName: (count) => t('{count, plural, one {# row} other {# rows}}', { count }),
  choosesLevel: false,
  traits: (rows) => ({ goal: { kind: 'dig', rows } }),
};

export const survival: ModeOption = {
  id: 'survival',
  name: msg('Survival'),
  blurb: msg('Last as long as you can while garbage rises ever faster.'),
  goals: () => [0],
  defaultGoal: 0,
  goalName: () => t('Endless'),
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'survival', first: 8 * SECOND, last: 800 * MS, span: 10 * MINUTE } }),
};

export const stages: ModeOption = {
  id: 'stages',
  name: msg('Stages'),
  blurb: msg('Blow up everything in each stage with at most 100 pieces.'),
  goals: ({ rules }) => (rules.bombs ? [0] : []),
  defaultGoal: 0,
  goalName: () => t('100 pieces each'),
  choosesLevel: false,
  traits: () => ({ goal: { kind: 'stages', pieces: 100, bonus: 100 }, levels: 'fixed' }),
};

/** The rulesets under which a mode can be played. */
export const rulesetsFor = (mode: ModeOption, rulesets: readonly RulesetOption[]): RulesetOption[] =>
  rulesets.filter((ruleset) => mode.goals(ruleset).length > 0);

export const SOLO_MODES: readonly ModeOption[] = [marathon, sprint, ultra, dig, survival, stages];
export const DAILY_ID = 'daily';
export const ZEN_ID = 'zen';
/** What `--mode` takes. */
export const MODE_IDS: readonly string[] = [...SOLO_MODES.map(({ id }) => id), DAILY_ID, ZEN_ID];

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
  ...endlessMode(rules, 'showcase', 'showcase'),
  levels: 'fixed',
});
