// The options common to matches against a person and against the CPU.
import type { VNode } from 'preact';
import { ROUNDS } from '../../../shared/content/versus-mode';
import { maxStartingRows } from '../../../shared/engine/garbage';
import type { VersusChoice } from '../../../shared/stored/settings';
import { rulesetByKey } from '../../play/mode-choice';
import type { SettingsStore } from '../../state/settings';
import { plural } from '../format';
import { useServices } from '../services';
import { RulesChooser } from '../setup/rules-chooser';
import { Chooser, NumberStepper } from '../widgets/stepper';

export const chooseVersus = (settings: SettingsStore, change: Partial<VersusChoice>): void =>
  settings.change({ versus: { ...settings.value.versus, ...change } });

export function MatchOptions(): VNode {
  const { settings } = useServices();
  const { versus } = settings.value;
  return (
    <>
      <RulesChooser
        value={rulesetByKey(settings.value, versus.rules)}
        onChange={(rules) => chooseVersus(settings, { rules })}
      />
      <Chooser
        label="Rounds"
        help="The first to win this many takes the match."
        options={ROUNDS}
        value={versus.rounds}
        show={(rounds) => `First to ${rounds}`}
        onChange={(rounds) => chooseVersus(settings, { rounds })}
      />
    </>
  );
}

/** `profile` is an id. */
export function Handicap({ label, profile }: { readonly label: string; readonly profile: string }): VNode {
  const { settings } = useServices();
  const { rules, handicaps } = settings.value.versus;
  const most = maxStartingRows(rulesetByKey(settings.value, rules).rules.height);
  return (
    <NumberStepper
      label={label}
      help="Rows of garbage to start each round with."
      value={Math.min(handicaps[profile] ?? 0, most)}
      min={0}
      max={most}
      show={(rows) => (rows === 0 ? 'None' : plural(rows, 'row'))}
      onChange={(rows) => chooseVersus(settings, { handicaps: { ...handicaps, [profile]: rows } })}
    />
  );
}
