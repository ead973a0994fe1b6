import type { VNode } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { t } from '../../../shared/messages/translate';
import type { Pad } from '../../input/devices';
import { useServices } from '../services';
import { Glyph } from '../widgets/control-glyph';
import { PadPicture } from './device-pictures';

const REFRESH_MS = 33;

/** What a pad holds, and its raw buttons and axes. */
export function PadTester({ pad }: { readonly pad: Pad }): VNode {
  const { input, system } = useServices();
  const { focused } = system;
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = focused ? setInterval(() => refresh(null), REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [focused]);
  const raw = navigator.getGamepads()[pad.slot];
  const held = pad.layout ? [...input.devices.held(pad)] : [];
  return (
    <section class="live-pad">
      <p class="name">{pad.name}</p>
      <PadPicture lit={held} />
      <p class="held">
        {held.map((control) => (
          <Glyph key={control} device={pad} control={control} />
        ))}
        {held.length === 0 && t(pad.layout ? 'Nothing pressed' : 'Not set up yet')}
      </p>
      <div class="raw" aria-hidden>
        {raw?.buttons.map(({ value }, index) => (
          <i key={index} style={{ '--value': value }} />
        ))}
      </div>
      <div class="raw" aria-hidden>
        {raw?.axes.map((value, index) => (
          <b key={index} style={{ '--value': Math.min(1, value) }} />
        ))}
      </div>
    </section>
  );
}
