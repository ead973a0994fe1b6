import type { ComponentChildren, VNode } from 'preact';
import { drawThumbnail } from '../../view/thumbnail';
import { useServices } from '../services';
import { Canvas } from './canvas';

// prettier-ignore
const PICTURES = {
  versus: [
    '..........',
    '...I......',
    '...I...TTT',
    '...I....T.',
    '...I......',
    'OOL...SS..',
    'OOL..SSZZ.',
    'JLL..##.##',
    'JJJ..##.##',
  ],
};

/** A menu with a picture made of pieces beside it. */
export function IllustratedMenu({
  picture,
  children,
}: {
  readonly picture: keyof typeof PICTURES;
  readonly children: ComponentChildren;
}): VNode {
  const { display } = useServices().settings.value;
  return (
    <div class="columns">
      <div class="menu scrolls">{children}</div>
      <div class="pane">
        <Canvas name="illustration" draw={(canvas) => drawThumbnail(canvas, PICTURES[picture], display)} />
      </div>
    </div>
  );
}
