import { t } from '../../messages/translate';
import { SECTION } from '../../rules/levels';
import type { Ruleset } from '../../rules/ruleset';
import { arcade, ARCADE_LAST_LEVEL } from './arcade';
import { basic } from './basic';
import { blast } from './blast';
import { cascade } from './cascade';
import { classic } from './classic';
import { league } from './league';
import { modern } from './modern';
import { pento } from './pento';
import { scatter } from './scatter';
import { sticky } from './sticky';

/** A ruleset, with what the menus need to offer it. */
export interface RulesetOption {
  /** What the settings remember it by. For built-in rules it is their id. */
  readonly key: string;
  readonly rules: Ruleset;
  readonly blurb: () => string;
  readonly lastStartLevel: number;
  /** Start levels go up in steps of this many. */
  readonly levelStep: number;
  /** The goals that its Marathon offers; see `modes.ts`. */
  readonly marathonGoals: readonly number[];
}

export const rulesetOption = (
  rules: Ruleset,
  blurb: () => string,
  more: Partial<RulesetOption> = {},
): RulesetOption => ({
  key: rules.id,
  rules,
  blurb,
  lastStartLevel: 15,
  levelStep: 1,
  marathonGoals: [150, 0],
  ...more,
});

export const RULESET_OPTIONS: readonly RulesetOption[] = [
  rulesetOption(modern, () => t('What today’s players expect: hold, ghost and spins.')),
  rulesetOption(sticky, () => t('After a clear, touching cells fall as one and set off chains.')),
  rulesetOption(cascade, () => t('What is left of each piece falls by itself, for longer chains.')),
  rulesetOption(blast, () => t('Full rows stay until a bomb in one goes off. More rows, bigger blasts.')),
  rulesetOption(league, () => t('The rules of online duels: every piece spins, and streaks charge a surge.')),
  rulesetOption(
    arcade,
    () => t('The 1998 arcade rules: 999 levels and a grade, with no hold or hard drop.'),
    {
      marathonGoals: [ARCADE_LAST_LEVEL],
      lastStartLevel: 900,
      levelStep: SECTION,
    },
  ),
  rulesetOption(pento, () => t('Eighteen five-cell pieces in a larger, sticky well.')),
  rulesetOption(classic, () => t('The 1989 console rules: no hold, kicks or hard drop.'), {
    marathonGoals: [0],
    lastStartLevel: 19,
  }),
  rulesetOption(basic, () => t('One way to turn, no previews, and a goal to count down.'), {
    marathonGoals: [0],
  }),
  rulesetOption(scatter, () => t('Each piece enters at a random column of a taller well.')),
];

export const RULESET_IDS: readonly string[] = RULESET_OPTIONS.map(({ rules }) => rules.id);

export const findRuleset = (id: string): RulesetOption | undefined =>
  RULESET_OPTIONS.find(({ rules }) => rules.id === id);
