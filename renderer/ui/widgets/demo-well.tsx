import type { VNode } from 'preact';
import { useContext, useEffect, useMemo, useRef } from 'preact/hooks';
import type { Offer } from '../../../shared/content/rulesets';
import { MS } from '../../../shared/engine/time';
import { at } from '../../../shared/util';
import { loopDemo, type Demo } from '../../play/demo';
import { whenChanged } from '../../play/painters';
import { drawWell, wellSources } from '../../view/well';
import { useApp } from '../app';
import { Canvas } from './canvas';
import { ActiveContext } from './screen';

/** A loop of play under some rules. It rests while it is covered or the window is unfocused. */
export function DemoWell({ offer, demo }: { readonly offer: Offer; readonly demo: Demo }): VNode {
  const app = useApp();
  const active = useContext(ActiveContext);
  const root = useRef<HTMLDivElement>(null);
  const { id } = offer.rules;
  const loop = useMemo(() => ({ matchAt: loopDemo(offer, demo), elapsed: 0 }), [id, demo]);
  const draw = (canvas: HTMLCanvasElement): void => {
    const match = loop.matchAt(loop.elapsed);
    drawWell(canvas, match, at(match.seats, 0), app.settings);
  };

  useEffect(() => {
    const canvas = root.current?.querySelector('canvas');
    if (!canvas || !active || !app.focused) return undefined;
    const origin = performance.now() - loop.elapsed / MS;
    const paint = whenChanged();
    let frame = requestAnimationFrame(function step() {
      loop.elapsed = Math.floor(performance.now() - origin) * MS;
      const match = loop.matchAt(loop.elapsed);
      paint(wellSources(match, at(match.seats, 0)), () => draw(canvas));
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [loop, active, app.focused]);

  return (
    <div ref={root} class="demo">
      <Canvas name="demo-well" draw={draw} />
    </div>
  );
}
