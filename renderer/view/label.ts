import { fitText } from './canvas-text';
import { type Grid, pixelX, pixelY } from './draw-cells';
import { INK } from './palette';

/** Draws text on a rounded tag in row `y`. It sits on the right wall of a well `width` cells wide, and grows inward. */
export function drawLabel(grid: Grid, text: string, width: number, y: number, colour: string): void {
  const { context, cell } = grid;
  const radius = cell * 0.4;
  const span = Math.max(2 * radius, fitText(context, text, cell * 0.58, width * cell - radius) + radius);
  const [left, middle] = [pixelX(grid, width + 0.25) + radius - span, pixelY(grid, y + 0.5)];
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(left, middle - radius, span, 2 * radius, radius);
  context.fill();
  context.fillStyle = INK;
  context.fillText(text, left + span / 2, middle + cell * 0.03);
}
