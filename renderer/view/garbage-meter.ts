import type { Match, Seat, WaitingGarbage } from '../../shared/engine/state';
import { riseWaitAt } from '../../shared/engine/survival';
import { clamp } from '../../shared/util';
import { type Grid, pixelX, pixelY } from './draw-cells';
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

/** Where rows rise on a timer: how many columns' worth of the wait for the next one has passed. Otherwise 0. */
export function riseProgress({ setup: { mode, rules }, time }: Match, seat: Seat): number {
  if (mode.goal.kind !== 'survival' || seat.status !== 'playing') return 0;
  const left = (seat.riseAt - time) / riseWaitAt(mode.goal, seat.riseAt);
  return clamp(Math.ceil(rules.width * (1 - left)), 0, rules.width);
}

/** The floor lights up column by column: amber at first, and red for the last fifth of the wait. */
export function drawRiseTimer(grid: Grid, width: number, columns: number): void {
  const { context, cell } = grid;
  context.fillStyle = 5 * columns > 4 * width ? DANGER : AMBER;
  for (let x = 0; x < columns; x++)
    context.fillRect(
      pixelX(grid, x + 0.06),
      pixelY(grid, -0.06),
      Math.round(cell * 0.88),
      Math.round(cell * 0.24),
    );
}
