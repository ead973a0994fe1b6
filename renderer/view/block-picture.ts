import { TETROMINOES } from '../../shared/content/tetrominoes';
import { emptyBoard } from '../../shared/rules/board';
import { readBoard } from '../../shared/rules/board-text';
import { at } from '../../shared/util';
import { clearedContext } from './canvas';
import type { CellStyle } from './render-options';
import { drawStack } from './stack';

/** Draws a board, given as text, as large as fits in the canvas's lower left, with no well around it. */
export function drawBlocks(canvas: HTMLCanvasElement, rows: readonly string[], style: CellStyle): void {
  const [width, height] = [at(rows, 0).length, rows.length];
  const cell = Math.max(2, Math.floor(Math.min(canvas.width / width, canvas.height / height)));
  const grid = { context: clearedContext(canvas), style, cell, left: 0, floor: canvas.height };
  drawStack(grid, readBoard(emptyBoard(width, height), rows, TETROMINOES), 'cascade');
}
