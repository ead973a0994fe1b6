// Resolves the setup screen's choice: any stored value that no longer exists is replaced by a default.
import { type ModeOption, resolveMode, rulesetsFor, SOLO_MODES } from '../../shared/content/modes';
import { RULESET_OPTIONS, type RulesetOption } from '../../shared/content/rulesets';
import type { Mode } from '../../shared/engine/setup';
import { customRulesetOption } from '../../shared/stored/custom-rules';
import { type Table, tableOf } from '../../shared/stored/score-tables';
import type { SoloResult } from '../../shared/stored/scores';
import type { Choice, Settings } from '../../shared/stored/settings';
import { at } from '../../shared/util';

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

/** One ruleset per rules id that has score tables, including custom rules that were since changed or deleted. */
export function rulesetsWithScores(settings: Settings, games: readonly SoloResult[]): RulesetOption[] {
  const current = rulesetOptions(settings);
  const byId = new Map(current.map((ruleset) => [ruleset.rules.id, { ...ruleset, key: ruleset.rules.id }]));
  for (const { rules: id, rulesName } of games.toReversed()) {
    if (byId.has(id)) continue;
    const like = at(current, 0);
    const earlier = [...byId.values()].filter(({ rules }) =>
      rules.name.startsWith(`${rulesName} (old`),
    ).length;
    const name = `${rulesName} (old${earlier > 0 ? ` ${earlier + 1}` : ''})`;
    byId.set(id, { ...like, key: id, rules: { ...like.rules, id, name } });
  }
  return [...byId.values()];
}
