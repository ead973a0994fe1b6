import type { WaitingGarbage } from '../../shared/engine/state';
import { pixelX, pixelY, type Grid } from './draw-cells';
import { AMBER, DANGER } from './palette';

/** A bar on the left wall for each attack that waits: thin and amber at first, thick and red once it can rise. */
export function drawMeter(
  grid: Grid,
  height: number,
  waiting: readonly WaitingGarbage[],
  time: number,
): void {
  const { context, cell } = grid;
  let bottom = 0;
  for (const { rows, readyAt } of waiting) {
    const shown = Math.min(rows, height - bottom);
    if (shown <= 0) return;
    const ready = readyAt <= time;
    const width = Math.round(cell * (ready ? 0.5 : 0.3));
    context.fillStyle = ready ? DANGER : AMBER;
    context.beginPath();
    context.roundRect(
      pixelX(grid, -0.1) - width,
      pixelY(grid, bottom + shown - 0.1),
      width,
      cell * (shown - 0.1),
      cell * 0.12,
    );
    context.fill();
    bottom += shown;
  }
}
