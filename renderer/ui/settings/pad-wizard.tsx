import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pad } from '../../input/devices';
import { EMPTY_MAPPING, MAPPING_STEPS, recordPress } from '../../input/pad-mapping';
import { useListener } from '../route-context';
import type { ScreenProps } from '../routes';
import { useServices, type Services } from '../services';
import { Screen } from '../widgets/screen';

/** Someone who holds only this pad has no Back button, so the wizard closes by itself. */
const PATIENCE_MS = 20_000;

/** Connections whose wizard was declined, so that a device that is not really a pad prompts only once. */
const declined = new WeakSet<Pad>();

export function PadWizard({ pad }: ScreenProps['wizard']): VNode {
  const { settings, router, input } = useServices();
  const [shown, show] = useState({
    ...EMPTY_MAPPING,
    family: pad.builtIn.family === 'playstation' ? pad.builtIn.family : EMPTY_MAPPING.family,
  });
  const mapping = useRef(shown);
  // The press that opened the wizard does not count as an answer.
  const ready = useRef(!pad.layout || input.devices.held(pad).size === 0);
  useLayoutEffect(() => {
    pad.layout = null;
    return input.applyLayouts;
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => router.close(), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [shown.step]);

  useListener((change) => {
    if (change.device !== pad) return false;
    if (ready.current) show((mapping.current = recordPress(mapping.current, change)));
    ready.current ||= change.pressed.length === 0;
    const { step, layout, family } = mapping.current;
    if (step === MAPPING_STEPS.length)
      settings.change({ pads: { ...settings.value.pads, [pad.model]: { layout, family } } });
    if (step === MAPPING_STEPS.length || change.plug === 'out') router.close();
    return true;
  });

  const decline = (): void => {
    declined.add(pad);
    router.close();
  };
  const step = MAPPING_STEPS[shown.step];
  return (
    <Screen title="Set up this pad" promptless back={{ label: 'Not now', act: decline }}>
      <p class="explanation">{pad.name}</p>
      <p class="ask" role="status" data-control={step?.control}>
        {step?.ask}
      </p>
      <p class="explanation complaint" role="alert">
        {shown.complaint}
      </p>
      <p class="explanation">
        {step?.optional ? 'If it has none, press the bottom face button.' : 'Then let go.'}
      </p>
      <progress value={shown.step} max={MAPPING_STEPS.length} aria-label="Steps done" />
      <button class="explanation prompt" onClick={decline}>
        Not now (Esc)
      </button>
    </Screen>
  );
}

/** Offers the wizard when a button of an unknown pad is pressed and let go, but never over a running game. */
export function offerWizard({ input, system, router, notices }: Services): void {
  input.devices.listen(({ device, released, plug }) => {
    if (device.kind !== 'pad' || device.layout || plug || declined.has(device) || !system.focused)
      return false;
    if (!released.some((signal) => /^[bh]/.test(signal))) return false;
    if (router.top.screen !== 'game' && router.top.screen !== 'wizard')
      router.open({ screen: 'wizard', pad: device });
    return true;
  });
  input.devices.observe(({ device, plug }) => {
    if (plug !== 'in' || device.kind !== 'pad' || device.layout || router.top.screen !== 'game') return;
    const text = `${device.name} is not set up yet. Pause, then press any button on it.`;
    notices.toast('pad', text);
  });
}
