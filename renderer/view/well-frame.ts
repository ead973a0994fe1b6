// The empty well: its size on a canvas, its walls and its dots.
import { footprintOf } from '../../shared/rules/collision';
import { cellsOf, type Piece } from '../../shared/rules/piece';
import type { Point, Ruleset } from '../../shared/rules/ruleset';
import { at } from '../../shared/util';
import { clearedContext } from './canvas';
import { type Grid, pixelX, pixelY } from './draw-cells';
import { AMBER, DANGER, GRID } from './palette';
import type { CellStyle } from './render-options';
import { SKIN } from './skins';
import type { WallFill } from './wall-fill';

/** In cells: the room beside and under the well for its walls and what is drawn on them. */
export const SIDE_ROOM = 0.7;
export const FLOOR_ROOM = 0.3;

export interface WellFrame {
  readonly width: number;
  readonly height: number;
  /** Rows shown above the well, so that a new piece is visible where it enters. */
  readonly headroom: number;
}

export function wellFrameOf({ width, height, shapes, entry }: Ruleset): WellFrame {
  const top = Math.max(...shapes.map(({ turns }) => entry.row + footprintOf(at(turns, 0)).top));
  return { width, height, headroom: Math.max(2, top + 1 - height) };
}

/** A piece that is raised or kicked above the usual rows gets more of them, for as long as it is there. */
export function frameAround(rules: Ruleset, piece: Piece | null): WellFrame {
  const frame = wellFrameOf(rules);
  const top = piece ? Math.max(...cellsOf(piece).map(([, y]) => y)) : 0;
  return { ...frame, headroom: Math.max(frame.headroom, top + 1 - frame.height) };
}

/** Clears the canvas, and lays out the well as large as fits, moved from its place by `offset` cells. */
export function layOut(
  canvas: HTMLCanvasElement,
  { width, height, headroom }: WellFrame,
  style: CellStyle,
  [dx, dy]: Point = [0, 0],
): Grid {
  // The extra pixel allows for the page's rounding of the canvas's size.
  const fit = Math.min(
    (canvas.width + 1) / (width + 2 * SIDE_ROOM),
    (canvas.height + 1) / (height + headroom + FLOOR_ROOM),
  );
  const cell = Math.max(2, Math.floor(fit));
  const floor = canvas.height - Math.round(cell * (FLOOR_ROOM + dy));
  const left = ((canvas.width - width * cell) >> 1) + Math.round(cell * dx);
  return { context: clearedContext(canvas), style, cell, left, floor };
}

let dots: { readonly size: string; readonly path: Path2D } | undefined;

function drawDots({ context, cell, left, floor }: Grid, width: number, height: number): void {
  const size = [cell, width, height].join();
  if (size !== dots?.size) {
    const dot = Math.max(1, Math.round(cell / 16));
    dots = { size, path: new Path2D() };
    for (let y = 1; y < height; y++)
      for (let x = 1; x < width; x++) dots.path.rect(x * cell - (dot >> 1), -y * cell - (dot >> 1), dot, dot);
  }
  context.fillStyle = GRID;
  context.translate(left, floor);
  context.fill(dots.path);
  context.resetTransform();
}

/** Strokes the floor, and both walls up to the pixel row `top`, `inset` pixels outside the cells. */
function strokeWalls(grid: Grid, width: number, top: number, inset: number): void {
  const { context, cell } = grid;
  const [left, right, floor] = [grid.left - inset, pixelX(grid, width) + inset, grid.floor + inset];
  context.beginPath();
  context.moveTo(left, top);
  context.arcTo(left, floor, right, floor, cell * 0.2);
  context.arcTo(right, floor, right, top, cell * 0.2);
  context.lineTo(right, top);
  context.stroke();
}

/** In danger, the walls turn red and a broken line closes the top. The lit part of them is thicker, so that it shows without colour. */
export function drawWellFrame(
  grid: Grid,
  { width, height }: WellFrame,
  danger = false,
  fill: WallFill | null = null,
  wall = SKIN[grid.style.skin].wall,
): void {
  const { context, cell, left } = grid;
  const { well } = SKIN[grid.style.skin];
  const top = pixelY(grid, height);
  const gap = Math.max(1, Math.round(cell * 0.1));
  const line = Math.max(2, Math.round(cell * 0.13));
  const inset = gap + line / 2;
  context.fillStyle = well;
  context.fillRect(left - gap, top, width * cell + 2 * gap, height * cell + gap);
  Object.assign(context, { strokeStyle: danger ? DANGER : wall, lineWidth: line });
  strokeWalls(grid, width, top, inset);
  if (fill) {
    const lit = pixelY(grid, height * fill.share);
    const thick = line + 2 * Math.ceil(gap / 4);
    const colour = danger ? DANGER : AMBER;
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: thick });
    if (fill.floor) strokeWalls(grid, width, Math.min(lit, pixelY(grid, 0.1)), inset);
    else
      for (const x of [left - inset, pixelX(grid, width) + inset])
        context.fillRect(x - thick / 2, lit, thick, grid.floor - lit);
  }

  drawDots(grid, width, height);
  if (!danger) return;
  const glow = context.createLinearGradient(0, top, 0, top + 4 * cell);
  glow.addColorStop(0, `${DANGER}40`);
  glow.addColorStop(1, `${DANGER}00`);
  context.fillStyle = glow;
  context.fillRect(left - gap, top, width * cell + 2 * gap, 4 * cell);
  context.fillStyle = DANGER;
  for (let x = 0; x < width; x++) context.fillRect(pixelX(grid, x + 0.2), top, Math.round(cell * 0.6), line);
}
