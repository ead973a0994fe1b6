import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import { MAPPING_STEPS } from '../../input/pad-mapping';
import { useListener } from '../route-context';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Screen } from '../widgets/screen';
import { PadPicture } from './device-pictures';
import { startPadSetup } from './pad-setup';

export function PadWizard({ pad }: ScreenProps['wizard']): VNode {
  const services = useServices();
  const [setup] = useState(() => startPadSetup(services, pad));
  useLayoutEffect(() => setup.stop, []);
  useListener(setup.take);
  const { step: done, complaint } = setup.mapping.value;
  const step = MAPPING_STEPS[done];
  return (
    <Screen title={t('Set up this pad')} promptless back={{ label: t('Not now'), act: setup.decline }}>
      <p class="explanation">{pad.name}</p>
      <PadPicture lit={step?.control === 'confirm' ? ['south', 'east'] : [step?.control ?? '']} />
      <p class="ask" role="status" data-control={step?.control}>
        {step && t(step.ask)}
      </p>
      <p class="explanation complaint" role="alert">
        {complaint && t(complaint)}
      </p>
      <p class="explanation">
        {t(step?.optional ? 'If it has none, press the bottom face button.' : 'Then let go.')}
      </p>
      <progress value={done} max={MAPPING_STEPS.length} aria-label={t('Steps done')} />
      <div class="ways-out">
        <button class="explanation prompt" onClick={setup.decline}>
          {t('Not now (Esc)')}
        </button>
        {done > 0 && (
          <button class="explanation prompt" data-command="extra" onClick={setup.back}>
            {t('Step back (hold any button)')}
          </button>
        )}
      </div>
    </Screen>
  );
}
