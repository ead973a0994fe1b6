import { TETROMINOES } from '../../shared/content/tetrominoes';
import { emptyBoard } from '../../shared/rules/board';
import { readBoard } from '../../shared/rules/board-text';
import { at } from '../../shared/util';
import type { CellStyle } from './render-options';
import { drawStack } from './stack';
import { drawWellFrame, layOut } from './well-frame';

/** Draws a well that holds a picture, given as a board in text. */
export function drawThumbnail(canvas: HTMLCanvasElement, rows: readonly string[], style: CellStyle): void {
  const height = rows.length;
  const width = at(rows, 0).length;
  const board = readBoard(emptyBoard(width, height), rows, TETROMINOES);
  const frame = { width, height, headroom: 0 };
  const grid = layOut(canvas, frame, style);
  drawWellFrame(grid, frame);
  drawStack(grid, board, 'cascade');
}
