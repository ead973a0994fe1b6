// A black ball with a white rim and a lit fuse. It has both the darkest and the lightest tone of any cell, so it
// stands out on every colour and without colour.
import { BIG_BOMB, SMALL_BOMB } from '../../shared/rules/board';
import { QUARTERS } from '../../shared/rules/bombs';
import { at } from '../../shared/util';
import { AMBER, FLAME } from './palette';

const GHOST_GREY = '#7d8499';

// In a 20 by 20 box.
const BALL = 'M9.4 4.5a6.1 6.1 0 100 12.2 6.1 6.1 0 000-12.2z';
const NECK = 'M11.6 5.6l2-2 3 3-2 2z';
const SHINE = 'M5.6 10.2a3.9 3.9 0 013.2-3.2';
const SPARK = 'M16.4 0.4l0.9 2.3 2.3 0.9-2.3 0.9-0.9 2.3-0.9-2.3-2.3-0.9 2.3-0.9z';
/** Only a big bomb has it. */
const STAR =
  'M9.4 6.2l0.9 2.3 2.2-1-1 2.2 2.3 0.9-2.3 0.9 1 2.2-2.2-1-0.9 2.3-0.9-2.3-2.2 1 1-2.2-2.3-0.9 2.3-0.9-1-2.2 2.2 1z';

/** Paints a small bomb, or one quarter of a big one, on a cell `size` pixels wide. A ghost's is plain grey. */
export function paintBomb(
  context: OffscreenCanvasRenderingContext2D,
  size: number,
  bomb: number,
  ghost: boolean,
): void {
  const big = bomb !== SMALL_BOMB;
  const [dx, dy] = at(QUARTERS, big ? bomb - BIG_BOMB : 0);
  const scale = (big ? 2 * size : size) / 20;
  const fill = (path: string, colour: string): void => {
    context.fillStyle = colour;
    context.fill(new Path2D(path));
  };
  const stroke = (path: string, colour: string, width: number): void => {
    Object.assign(context, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(path));
  };
  context.globalCompositeOperation = 'source-over';
  context.setTransform(scale, 0, 0, scale, -dx * size, dy * size);
  for (const part of [BALL, NECK]) stroke(part, 'white', big ? 2 : 3.8);
  for (const part of [BALL, NECK]) fill(part, ghost ? GHOST_GREY : 'black');
  if (ghost) return;
  if (big) fill(STAR, FLAME);
  else stroke(SHINE, 'white', 1.5);
  stroke(SPARK, 'black', 1);
  fill(SPARK, AMBER);
}
