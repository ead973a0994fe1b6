// Resolves the setup screen's choice: any stored value that no longer exists is replaced by a default.
import { type ModeOption, resolveMode, rulesetsFor, SOLO_MODES } from '../../shared/content/modes';
import { RULESET_OPTIONS, type RulesetOption } from '../../shared/content/rulesets';
import type { Mode } from '../../shared/engine/setup';
import { customRulesetOption } from '../../shared/stored/custom-rules';
import { type Table, tableOf } from '../../shared/stored/score-tables';
import type { SoloResult } from '../../shared/stored/scores';
import type { Choice, Settings } from '../../shared/stored/settings';
import { at } from '../../shared/util';
import { customOptionsOf } from './custom-options';

export interface ResolvedChoice {
  readonly modeOption: ModeOption;
  readonly ruleset: RulesetOption;
  readonly mode: Mode;
  readonly table: Table;
}

export const rulesetOptions = ({ customs }: Settings): RulesetOption[] => [
  ...RULESET_OPTIONS,
  ...customs.map(customRulesetOption),
];

/** The rules stored under a key, or the default if they are gone. */
export const rulesetByKey = (settings: Settings, key: string): RulesetOption =>
  rulesetOptions(settings).find((ruleset) => ruleset.key === key) ?? at(RULESET_OPTIONS, 0);

export function resolveChoice(choice: Choice, rulesets: readonly RulesetOption[]): ResolvedChoice {
  const modeOption = SOLO_MODES.find(({ id }) => id === choice.mode) ?? at(SOLO_MODES, 0);
  const suited = rulesetsFor(modeOption, rulesets);
  const ruleset = suited.find(({ key }) => key === choice.rules) ?? at(suited, 0);
  const mode = resolveMode(modeOption, ruleset, choice.goals[modeOption.id], choice.levels[ruleset.key]);
  return { modeOption, ruleset, mode, table: tableOf(mode, ruleset.rules) };
}

/** The default rules stand in for an id that this version does not know. */
function oldRuleset(id: string): RulesetOption {
  const options = customOptionsOf(id);
  return options ? customRulesetOption({ id, name: '', options }) : at(RULESET_OPTIONS, 0);
}

/**
 * One ruleset for each rules id that has score tables. Custom sets with the same options are named together. Options
 * that no set has any longer keep the names that they were played under.
 */
export function rulesetsWithScores(settings: Settings, games: readonly SoloResult[]): RulesetOption[] {
  const options = rulesetOptions(settings);
  const names = new Map<string, Set<string>>();
  const addName = (id: string, name: string): void =>
    void names.set(id, (names.get(id) ?? new Set<string>()).add(name));
  for (const { rules } of options) addName(rules.id, rules.name);
  const current = new Set(names.keys());
  for (const { rules, rulesName } of games) if (!current.has(rules)) addName(rules, rulesName);
  return [...names].map(([id, shared]) => {
    const like = options.find(({ rules }) => rules.id === id) ?? oldRuleset(id);
    const name = [...shared].join(' / ') + (current.has(id) ? '' : ' (old)');
    return { ...like, key: id, rules: { ...like.rules, id, name } };
  });
}
