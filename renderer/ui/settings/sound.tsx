import type { VNode } from 'preact';
import { t } from '../../../shared/messages/translate';
import { LOUDEST, type Volumes } from '../../../shared/stored/display-settings';
import { useServices } from '../services';
import { IllustratedMenu } from '../widgets/illustrated-menu';
import { Screen } from '../widgets/screen';
import { NumberStepper } from '../widgets/stepper';

export function SoundSettings(): VNode {
  const { settings } = useServices();
  const { volumes } = settings.value;
  const volume = (key: keyof Volumes, label: string, help: string): VNode => (
    <NumberStepper
      label={label}
      help={help}
      value={volumes[key]}
      min={0}
      max={LOUDEST}
      show={(level) => (level === 0 ? t('Off') : t('{percent}%', { percent: (100 * level) / LOUDEST }))}
      onChange={(level) => settings.change({ volumes: { ...volumes, [key]: level } })}
    />
  );
  return (
    <Screen title={t('Sound')}>
      <IllustratedMenu picture="sound">
        {volume('effects', t('Effects'), t('Moves, clears and menus.'))}
        {volume('music', t('Music'), t('It quickens with the level, and when the stack is high.'))}
      </IllustratedMenu>
    </Screen>
  );
}
