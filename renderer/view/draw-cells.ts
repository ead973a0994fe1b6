import { linksWithin, NO_BOMB, SMALL_BOMB } from '../../shared/rules/board';
import { cellsOf, type Piece } from '../../shared/rules/piece';
import type { Point } from '../../shared/rules/ruleset';
import { jointsAt } from './cell-outline';
import type { CellStyle } from './render-options';
import { type CellVariant, spriteOf } from './skins';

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
  bomb = NO_BOMB,
): void {
  grid.context.drawImage(
    spriteOf(grid.style, grid.cell, colour, joints, variant, bomb),
    pixelX(grid, x),
    pixelY(grid, y + 1),
  );
}

/** Draws cells as one slab. Bit n of `bombs` makes `cells[n]` a small bomb. */
export function drawSlab(
  grid: Grid,
  cells: readonly Point[],
  colour: number,
  variant: CellVariant = 'solid',
  bombs = 0,
): void {
  const linksAt = (x: number, y: number): number => linksWithin(cells, x, y);
  cells.forEach(([x, y], index) =>
    drawCell(grid, x, y, colour, jointsAt(linksAt, x, y), variant, (bombs >> index) & SMALL_BOMB),
  );
}

export const drawPiece = (
  grid: Grid,
  piece: Piece,
  variant: CellVariant = 'solid',
  colour = piece.shape.colour,
): void => drawSlab(grid, cellsOf(piece), colour, variant, piece.shape.bombs?.cells);

/** The same grid, drawn this many rows lower. */
export const lowered = (grid: Grid, rows: number): Grid => ({ ...grid, floor: pixelY(grid, -rows) });

/** Runs `draw` at an opacity from 0 to 1. */
export function faded({ context }: Grid, opacity: number, draw: () => void): void {
  context.globalAlpha = opacity;
  draw();
  context.globalAlpha = 1;
}
