import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAPPING_STEPS } from '../../input/pad-mapping';
import { useListener } from '../route-context';
import type { ScreenProps } from '../routes';
import { useServices } from '../services';
import { Screen } from '../widgets/screen';
import { startPadSetup } from './pad-setup';

export function PadWizard({ pad }: ScreenProps['wizard']): VNode {
  const services = useServices();
  const [setup] = useState(() => startPadSetup(services, pad));
  useLayoutEffect(() => setup.stop, []);
  useListener(setup.take);
  const { step: done, complaint } = setup.mapping.value;
  const step = MAPPING_STEPS[done];
  return (
    <Screen title="Set up this pad" promptless back={{ label: 'Not now', act: setup.decline }}>
      <p class="explanation">{pad.name}</p>
      <p class="ask" role="status" data-control={step?.control}>
        {step?.ask}
      </p>
      <p class="explanation complaint" role="alert">
        {complaint}
      </p>
      <p class="explanation">
        {step?.optional ? 'If it has none, press the bottom face button.' : 'Then let go.'}
      </p>
      <progress value={done} max={MAPPING_STEPS.length} aria-label="Steps done" />
      <div class="ways-out">
        <button class="explanation prompt" onClick={setup.decline}>
          Not now (Esc)
        </button>
        {done > 0 && (
          <button class="explanation prompt" data-command="extra" onClick={setup.back}>
            Step back (hold any button)
          </button>
        )}
      </div>
    </Screen>
  );
}
