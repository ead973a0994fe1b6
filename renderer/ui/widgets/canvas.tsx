import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { matchDevicePixels } from '../../view/canvas';

interface CanvasProps {
  readonly name: string;
  /** Left out for a decoration. */
  readonly label?: string;
  /** Called after each render and each change of size. */
  readonly draw: (canvas: HTMLCanvasElement) => void;
}

export function Canvas({ name, label, draw }: CanvasProps): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const latest = useRef(draw);
  latest.current = draw;
  useLayoutEffect(() => {
    const canvas = ref.current;
    return canvas ? matchDevicePixels(canvas, () => latest.current(canvas)) : undefined;
  }, []);
  useLayoutEffect(() => {
    if (ref.current) draw(ref.current);
  });
  return <canvas ref={ref} class={name} role="img" aria-label={label} aria-hidden={!label} />;
}
