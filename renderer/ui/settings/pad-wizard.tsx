import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Settings } from '../../../shared/stored/settings';
import type { Pad } from '../../input/devices';
import { recordPress, EMPTY_MAPPING, MAPPING_STEPS } from '../../input/pad-mapping';
import { changeSettings, close, openDialog, recognise, toast, useApp, type App } from '../app';
import { useListener } from '../layer';
import { menuShowing } from '../menu-navigation';
import { Screen } from '../widgets/screen';

/** Someone who holds only this pad has no Back button, so the wizard closes by itself. */
const PATIENCE_MS = 20_000;

/** Connections whose wizard was turned down. Something that only poses as a pad is not asked about twice. */
const declined = new WeakSet<Pad>();

function savePads(app: App, pads: Settings['pads']): void {
  changeSettings(app, { pads });
  for (const pad of app.devices.pads()) recognise(app, pad);
}

export const forgetPad = (app: App, { model }: Pad): void =>
  savePads(app, Object.fromEntries(Object.entries(app.settings.pads).filter(([key]) => key !== model)));

function PadWizard({ pad }: { readonly pad: Pad }): VNode {
  const app = useApp();
  const [shown, show] = useState({
    ...EMPTY_MAPPING,
    family: pad.builtIn.family === 'playstation' ? pad.builtIn.family : EMPTY_MAPPING.family,
  });
  const mapping = useRef(shown);
  // The press that opened the wizard is no answer to it.
  const ready = useRef(!pad.layout || app.devices.held(pad).size === 0);
  useLayoutEffect(() => {
    pad.layout = null;
    return () => recognise(app, pad);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => close(app), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [shown.step]);

  useListener((change) => {
    if (change.device !== pad) return false;
    if (ready.current) show((mapping.current = recordPress(mapping.current, change)));
    ready.current ||= change.pressed.length === 0;
    const { step, layout, family } = mapping.current;
    if (step === MAPPING_STEPS.length)
      savePads(app, { ...app.settings.pads, [pad.model]: { layout, family } });
    if (step === MAPPING_STEPS.length || change.plug === 'out') close(app);
    return true;
  });

  const decline = (): void => {
    declined.add(pad);
    close(app);
  };
  const step = MAPPING_STEPS[shown.step];
  return (
    <Screen name="wizard" title="Set up this pad" dialog promptless back={{ label: 'Not now', act: decline }}>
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

export const teachPad = (app: App, pad: Pad): void => openDialog(app, () => <PadWizard pad={pad} />);

/** Offers the wizard when a button of an unknown pad is pressed and let go, but never over a running game. */
export function offerWizard(app: App): void {
  app.devices.listen(({ device, released, plug }) => {
    if (device.kind !== 'pad' || device.layout || plug || declined.has(device) || !app.focused) return false;
    if (!released.some((signal) => /^[bh]/.test(signal))) return false;
    if (menuShowing() && document.body.dataset.screen !== 'wizard') teachPad(app, device);
    return true;
  });
  app.devices.observe(({ device, plug }) => {
    if (plug !== 'in' || device.kind !== 'pad' || device.layout || menuShowing()) return;
    const text = `${device.name} is not set up yet. Pause, then press any button on it.`;
    toast(app, 'pad', text);
  });
}
