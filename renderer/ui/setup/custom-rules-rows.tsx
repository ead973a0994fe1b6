import type { VNode } from 'preact';
import type { CustomOptions } from '../../../shared/content/rulesets/custom';
import { t } from '../../../shared/messages/translate';
import { limitsOf, optionValues } from '../../play/custom-options';
import { MenuGroup } from '../widgets/menu-group';
import { Chooser, NumberStepper } from '../widgets/stepper';
import { OPTION_GROUPS, wordsFor } from './custom-option-words';

interface Props {
  readonly options: CustomOptions;
  readonly onChange: (part: Partial<CustomOptions>) => void;
}

export function CustomOptionRows({ options, onChange }: Props): VNode {
  const row = (key: keyof CustomOptions): VNode => {
    const value = options[key];
    const { label, text, help, step } = wordsFor(key, value);
    const limits = limitsOf(key);
    return limits ? (
      <NumberStepper
        key={key}
        label={label}
        help={help}
        value={Math.round(Number(value) / step)}
        min={limits[0] / step}
        max={limits[1] / step}
        show={() => text}
        onChange={(steps) => onChange({ [key]: steps * step })}
      />
    ) : (
      <Chooser
        key={key}
        label={label}
        help={help}
        options={optionValues(key)}
        value={value}
        show={() => text}
        onChange={(option) => onChange({ [key]: option })}
      />
    );
  };
  return (
    <>
      {OPTION_GROUPS.map(({ title, keys }) => (
        <MenuGroup key={title} title={t(title)}>
          {keys.map(row)}
        </MenuGroup>
      ))}
    </>
  );
}
