import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Ruleset } from '../../../shared/rules/ruleset';
import { MS } from '../../../shared/time';
import { at } from '../../../shared/util';
import { loopDemo, type Demo } from '../../play/demo-loop';
import { whenChanged } from '../../play/frame-scheduler';
import { drawHold } from '../../view/hold-and-next';
import { drawWell, wellSources } from '../../view/well';
import { renderOptionsOf } from '../preferences';
import { useActive } from '../route-context';
import { useServices } from '../services';
import { Canvas } from './canvas';

interface Props {
  readonly rules: Ruleset;
  readonly demo: Demo;
  /** Whether the held piece shows beside it. */
  readonly holding?: boolean;
}

/** A looping demo of a ruleset. It pauses while it is covered or the window is unfocused. */
export function DemoWell({ rules, demo, holding = false }: Props): VNode {
  const services = useServices();
  const { settings, system } = services;
  const active = useActive();
  const options = renderOptionsOf(settings.value);
  const root = useRef<HTMLDivElement>(null);
  const loop = useMemo(() => ({ matchAt: loopDemo(rules, demo), elapsed: 0 }), [rules.id, demo]);
  const draw = (canvas: HTMLCanvasElement): void => {
    const match = loop.matchAt(loop.elapsed);
    (canvas.className === 'hold' ? drawHold : drawWell)(canvas, match, at(match.seats, 0), options);
  };

  useEffect(() => {
    if (!active || !system.focused) return undefined;
    const origin = performance.now() - loop.elapsed / MS;
    const paint = whenChanged();
    let frame = requestAnimationFrame(function step() {
      loop.elapsed = Math.floor(performance.now() - origin) * MS;
      const match = loop.matchAt(loop.elapsed);
      paint(wellSources(match, at(match.seats, 0), options), () =>
        root.current?.querySelectorAll('canvas').forEach(draw),
      );
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [loop, active, system.focused, settings.value]);

  return (
    <div ref={root} class="demo">
      {holding && (
        <div class="tray">
          <div class="caption">Hold</div>
          <Canvas name="hold" draw={draw} />
        </div>
      )}
      <Canvas name="demo-well" draw={draw} />
    </div>
  );
}
