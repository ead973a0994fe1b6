import { linksWithin } from '../../shared/rules/board';
import type { Point } from '../../shared/rules/ruleset';
import { jointsAt } from './cell-outline';
import type { CellStyle } from './render-options';
import { spriteOf, type CellVariant } from './skins';

/** Board cells on a canvas. All in whole device pixels, so that edges are sharp. */
export interface Grid {
  readonly context: CanvasRenderingContext2D;
  readonly style: CellStyle;
  readonly cell: number;
  /** Where the left edge of column 0 and the bottom edge of row 0 lie. */
  readonly left: number;
  readonly floor: number;
}

export const pixelX = (grid: Grid, x: number): number => grid.left + Math.round(x * grid.cell);
export const pixelY = (grid: Grid, y: number): number => grid.floor - Math.round(y * grid.cell);

export function drawCell(
  grid: Grid,
  x: number,
  y: number,
  colour: number,
  joints: number,
  variant: CellVariant = 'solid',
): void {
  grid.context.drawImage(
    spriteOf(grid.style, grid.cell, colour, joints, variant),
    pixelX(grid, x),
    pixelY(grid, y + 1),
  );
}

/** Draws cells as one slab. */
export function drawSlab(
  grid: Grid,
  cells: readonly Point[],
  colour: number,
  variant: CellVariant = 'solid',
): void {
  const linksAt = (x: number, y: number): number => linksWithin(cells, x, y);
  for (const [x, y] of cells) drawCell(grid, x, y, colour, jointsAt(linksAt, x, y), variant);
}

/** Runs `draw` at an opacity from 0 to 1. */
export function faded({ context }: Grid, opacity: number, draw: () => void): void {
  context.globalAlpha = opacity;
  draw();
  context.globalAlpha = 1;
}
