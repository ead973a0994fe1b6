import type { Match, Seat } from '../../shared/engine/state';
import { cellsOf, dropped, type Piece } from '../../shared/rules/piece';
import { drawChain, drawChainMarks, previewChain } from './chain';
import { drawSlab } from './grid';
import { drawMeter } from './meter';
import { PALE } from './palette';
import { drawShaft, shaftOf } from './shaft';
import { drawStack } from './stack';

/** The settings that change how a well is drawn. */
export interface Look {
  readonly chainPreview: boolean;
  /** A placement to outline. */
  readonly target?: Piece | null;
}

/** A well needs drawing again only when one of these has changed. */
export const wellSources = (match: Match, seat: Seat, look?: Look): readonly unknown[] => [
  look?.target,
  seat.board,
  seat.piece,
  seat.status,
  seat.chain && match.time,
  seat.waiting,
  seat.waiting.findLastIndex(({ readyAt }) => readyAt <= match.time),
];

export function drawWell(canvas: HTMLCanvasElement, match: Match, seat: Seat, look: Look): void {
  const { rules } = match.setup;
  const { board, piece, chain } = seat;
  const grid = drawShaft(canvas, shaftOf(rules));
  if (chain) drawChain(grid, rules, seat, chain, match.time);
  else drawStack(grid, board, rules.gravity);
  drawMeter(grid, rules.height, seat.waiting, match.time);
  if (!piece) return;
  if (look.target) drawSlab(grid, cellsOf(look.target), PALE, 'ghost');
  if (rules.ghost && seat.status === 'playing')
    drawSlab(grid, cellsOf(dropped(board, piece)), piece.shape.colour, 'ghost');
  drawSlab(grid, cellsOf(piece), piece.shape.colour);
  if (look.chainPreview) drawChainMarks(grid, rules.width, previewChain(rules, seat));
}
