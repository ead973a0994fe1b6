import type { Ruleset } from '../../rules/ruleset';
import { basic } from './basic';
import { cascade } from './cascade';
import { classic } from './classic';
import { modern } from './modern';
import { pento } from './pento';
import { scatter } from './scatter';
import { sticky } from './sticky';

/** A ruleset, with what the menus need to offer it. */
export interface RulesetOption {
  /** What the settings remember it by. For built-in rules it is their id. */
  readonly key: string;
  readonly rules: Ruleset;
  readonly blurb: string;
  readonly lastStartLevel: number;
  /** Whether its Marathon never ends. */
  readonly endless: boolean;
}

export const rulesetOption = (
  rules: Ruleset,
  blurb: string,
  more: Partial<RulesetOption> = {},
): RulesetOption => ({
  key: rules.id,
  rules,
  blurb,
  lastStartLevel: 15,
  endless: false,
  ...more,
});

export const RULESET_OPTIONS: readonly RulesetOption[] = [
  rulesetOption(modern, 'What today’s players expect: hold, ghost and spins.'),
  rulesetOption(sticky, 'After a clear, touching cells fall as one and set off chains.'),
  rulesetOption(cascade, 'What is left of each piece falls by itself, for longer chains.'),
  rulesetOption(pento, 'Eighteen five-cell pieces in a larger, sticky well.'),
  rulesetOption(classic, 'The 1989 console rules: no hold, kicks or hard drop.', {
    endless: true,
    lastStartLevel: 19,
  }),
  rulesetOption(basic, 'One way to turn, no previews, and a goal to count down.', { endless: true }),
  rulesetOption(scatter, 'Each piece enters at a random column of a taller well.'),
];

export const RULESET_IDS: readonly string[] = RULESET_OPTIONS.map(({ rules }) => rules.id);

export const findRuleset = (id: string): RulesetOption | undefined =>
  RULESET_OPTIONS.find(({ rules }) => rules.id === id);
