import type { Board } from '../../shared/rules/board';
import { cellsOf, type Piece } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { drawSlab } from './grid';
import { drawShaft } from './shaft';
import { drawStack } from './stack';

/** Draws the lowest `height` rows of a well, with its stack faded so that one piece stands out. */
export function drawPlacement(
  canvas: HTMLCanvasElement,
  rules: Ruleset,
  board: Board,
  piece: Piece,
  height: number,
): void {
  const grid = drawShaft(canvas, { width: rules.width, height, headroom: 0 });
  grid.context.globalAlpha = 0.4;
  drawStack(grid, board, rules.gravity);
  grid.context.globalAlpha = 1;
  drawSlab(grid, cellsOf(piece), piece.shape.colour);
}
