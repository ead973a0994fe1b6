import { TETROMINOES } from '../../shared/content/tetrominoes';
import { emptyBoard } from '../../shared/rules/board';
import { readBoard } from '../../shared/rules/board-text';
import { at } from '../../shared/util';
import type { Style } from './render-options';
import { drawShaft, layOut } from './well-frame';
import { drawStack } from './stack';

/** Draws a well that holds a picture, given as a board in text. */
export function drawStill(canvas: HTMLCanvasElement, rows: readonly string[], style: Style): void {
  const height = rows.length;
  const width = at(rows, 0).length;
  const board = readBoard(emptyBoard(width, height), rows, TETROMINOES);
  const shaft = { width, height, headroom: 0 };
  const grid = layOut(canvas, shaft, style);
  drawShaft(grid, shaft);
  drawStack(grid, board, 'cascade');
}
