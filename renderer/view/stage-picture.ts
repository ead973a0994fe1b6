import type { Setup } from '../../shared/engine/setup';
import { createMatch } from '../../shared/engine/match';
import { shapeAt } from '../../shared/rules/dealt-shapes';
import { enteringPiece } from '../../shared/rules/spawn-position';
import { at } from '../../shared/util';
import { drawPiece } from './draw-cells';
import type { CellStyle } from './render-options';
import { drawStack } from './stack';
import { drawWellFrame, layOut } from './well-frame';

/** Draws the lower part of a stage's well as it starts, with the first piece over the stack. */
export function drawStagePicture(canvas: HTMLCanvasElement, setup: Setup, style: CellStyle): void {
  const { rules } = setup;
  const { board, piece, queue, entryRandom } = at(createMatch(setup).seats, 0);
  const first = piece ?? enteringPiece(rules, shapeAt(rules, at(queue, 0)), entryRandom);
  const frame = { width: rules.width, height: Math.max(rules.width + 4, board.rows.length + 6), headroom: 0 };
  const grid = layOut(canvas, frame, style);
  drawWellFrame(grid, frame);
  drawStack(grid, board, rules.gravity);
  drawPiece(grid, { ...first, y: frame.height - 4 });
}
