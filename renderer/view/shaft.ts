// The empty well: its size on a canvas, its walls and its dots.
import { boundsOf } from '../../shared/rules/footprint';
import type { Ruleset } from '../../shared/rules/ruleset';
import { at } from '../../shared/util';
import { pixelX, pixelY, type Grid } from './grid';
import { GRID, WALL, WELL } from './palette';
import { clearedContext } from './surface';

/** In cells: the room beside and under the well for its walls and what is drawn on them. */
export const SIDE_ROOM = 0.7;
export const FLOOR_ROOM = 0.3;

export interface Shaft {
  readonly width: number;
  readonly height: number;
  /** Rows shown above the well, so that a new piece is visible where it enters. */
  readonly headroom: number;
}

export function shaftOf({ width, height, shapes, entry }: Ruleset): Shaft {
  const top = Math.max(...shapes.map(({ turns }) => entry.row + boundsOf(at(turns, 0)).top));
  return { width, height, headroom: Math.max(2, top + 1 - height) };
}

/** Clears the canvas and draws the well as large as fits, standing on the bottom edge. */
export function drawShaft(canvas: HTMLCanvasElement, { width, height, headroom }: Shaft): Grid {
  const context = clearedContext(canvas);
  // The extra pixel forgives the page's rounding of the canvas's size.
  const fit = Math.min(
    (canvas.width + 1) / (width + 2 * SIDE_ROOM),
    (canvas.height + 1) / (height + headroom + FLOOR_ROOM),
  );
  const cell = Math.max(2, Math.floor(fit));
  const grid = {
    context,
    cell,
    left: (canvas.width - width * cell) >> 1,
    floor: canvas.height - Math.round(cell * FLOOR_ROOM),
  };
  const top = pixelY(grid, height);
  const box = (margin: number, colour: string): void => {
    const radius = cell * 0.12 + margin;
    context.fillStyle = colour;
    context.beginPath();
    context.roundRect(grid.left - margin, top, width * cell + 2 * margin, height * cell + margin, [
      0,
      0,
      radius,
      radius,
    ]);
    context.fill();
  };
  const gap = Math.max(1, Math.round(cell * 0.1));
  box(gap + Math.max(2, Math.round(cell * 0.13)), WALL);
  box(gap, WELL);

  const dot = Math.max(1, Math.round(cell / 16));
  context.fillStyle = GRID;
  for (let y = 1; y < height; y++)
    for (let x = 1; x < width; x++)
      context.fillRect(pixelX(grid, x) - (dot >> 1), pixelY(grid, y) - (dot >> 1), dot, dot);
  return grid;
}
