import type { Match, Seat } from '../../shared/engine/state';
import { cellsOf, dropped } from '../../shared/rules/piece';
import { drawSlab } from './grid';
import { drawShaft, shaftOf } from './shaft';
import { drawStack } from './stack';

export function drawWell(canvas: HTMLCanvasElement, match: Match, seat: Seat): void {
  const { rules } = match.setup;
  const { board, piece } = seat;
  const grid = drawShaft(canvas, shaftOf(rules));
  drawStack(grid, board, rules.gravity);
  if (!piece) return;
  if (rules.ghost && seat.status === 'playing')
    drawSlab(grid, cellsOf(dropped(board, piece)), piece.shape.colour, 'ghost');
  drawSlab(grid, cellsOf(piece), piece.shape.colour);
}
