import type { Board } from '../../shared/rules/board';
import type { Piece } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { drawWaitingRows } from './blast-marks';
import { drawPiece, faded } from './draw-cells';
import type { CellStyle } from './render-options';
import { drawStack } from './stack';
import { drawWellFrame, layOut } from './well-frame';

/** Draws the lower part of a well, with its stack faded so that one piece stands out. */
export function drawPlacement(
  canvas: HTMLCanvasElement,
  rules: Ruleset,
  board: Board,
  piece: Piece,
  style: CellStyle,
): void {
  const reach = board.rows.length + 5;
  const height = Math.min(rules.height, Math.max(rules.width + 2, reach));
  const frame = { width: rules.width, height, headroom: Math.max(0, reach - height) };
  const grid = layOut(canvas, frame, style);
  drawWellFrame(grid, frame);
  faded(grid, 0.45, () => {
    drawStack(grid, board, rules.gravity);
    drawWaitingRows(grid, rules, board);
  });
  drawPiece(grid, piece);
}
