import type { VNode } from 'preact';
import type { Offer } from '../../../shared/content/rulesets';
import { useApp } from '../app';
import { offersOf } from '../mode-choice';
import { Chooser } from '../widgets/stepper';

interface Props {
  /** By default, all that can be played. */
  readonly offers?: readonly Offer[];
  readonly value: Offer;
  readonly explained?: boolean;
  readonly onChange: (key: string) => void;
}

export function RulesChooser({ offers, value, explained = true, onChange }: Props): VNode {
  const { settings } = useApp();
  const options = offers ?? offersOf(settings);
  return (
    <Chooser
      label="Rules"
      help={explained ? value.blurb : undefined}
      options={options}
      value={options.find(({ key }) => key === value.key) ?? value}
      show={({ rules }) => rules.name}
      onChange={({ key }) => onChange(key)}
    />
  );
}
