// The options common to matches against a person and against the CPU.
import type { VNode } from 'preact';
import { ROUNDS } from '../../../shared/content/versus-mode';
import { maxStartingRows } from '../../../shared/engine/garbage';
import { t } from '../../../shared/messages/translate';
import type { VersusChoice } from '../../../shared/stored/settings';
import { rulesetByKey } from '../../play/mode-choice';
import type { SettingsStore } from '../../state/settings';
import { useServices } from '../services';
import { anyRulesRoute, RulesItem } from '../setup/rules-item';
import { Chooser, NumberStepper } from '../widgets/stepper';

export const chooseVersus = (settings: SettingsStore, change: Partial<VersusChoice>): void =>
  settings.change({ versus: { ...settings.value.versus, ...change } });

export function MatchOptions(): VNode {
  const { settings } = useServices();
  const { versus } = settings.value;
  return (
    <>
      <RulesItem
        route={anyRulesRoute(
          ({ versus }) => versus.rules,
          (rules) => chooseVersus(settings, { rules }),
        )}
      />
      <Chooser
        label={t('Rounds')}
        help={t('The first to win this many takes the match.')}
        options={ROUNDS}
        value={versus.rounds}
        show={(rounds) => t('First to {rounds}', { rounds })}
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
      help={t('Rows of garbage to start each round with.')}
      value={Math.min(handicaps[profile] ?? 0, most)}
      min={0}
      max={most}
      show={(rows) => t('{rows, plural, =0 {No rows} one {# row} other {# rows}}', { rows })}
      onChange={(rows) => chooseVersus(settings, { handicaps: { ...handicaps, [profile]: rows } })}
    />
  );
}
