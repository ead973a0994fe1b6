import type { VNode } from 'preact';
import { rulesName } from '../../../shared/content/display-names';
import type { RulesetOption } from '../../../shared/content/rulesets';
import { t } from '../../../shared/messages/translate';
import { rulesetOptions } from '../../play/mode-choice';
import { useServices } from '../services';
import { Chooser } from '../widgets/stepper';

interface Props {
  /** By default, all that can be played. */
  readonly rulesets?: readonly RulesetOption[];
  readonly value: RulesetOption;
  readonly explained?: boolean;
  readonly onChange: (key: string) => void;
}

export function RulesChooser({ rulesets, value, explained = true, onChange }: Props): VNode {
  const settings = useServices().settings.value;
  const options = rulesets ?? rulesetOptions(settings);
  return (
    <Chooser
      label={t('Rules')}
      help={explained ? value.blurb() : undefined}
      options={options}
      value={options.find(({ key }) => key === value.key) ?? value}
      show={({ rules }) => rulesName(rules)}
      onChange={({ key }) => onChange(key)}
    />
  );
}
