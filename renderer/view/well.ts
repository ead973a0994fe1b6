import { inDanger } from '../../shared/engine/garbage';
import type { Match, Seat } from '../../shared/engine/state';
import { cellsOf, dropped, type Piece } from '../../shared/rules/piece';
import { drawChain, drawChainMarks, previewChain } from './chain-animation';
import {
  drawParticles,
  greyedFraction,
  noEffects,
  joltOffset,
  garbageRiseOffset,
  type Effects,
} from './effects';
import { drawMeter } from './garbage-meter';
import { drawSlab, faded, type Grid } from './draw-cells';
import { DIMMED, PALE } from './palette';
import type { RenderOptions } from './render-options';
import { drawStack } from './stack';
import { drawWellFrame, layOut, wellFrameOf } from './well-frame';

const STILL = noEffects();
/** A resting piece darkens in this many steps as its lock nears. Steps need no running frame loop. */
const LOCK_STEPS = 5;

function lockStep({ setup, time }: Match, { resting, lockAt, status }: Seat): number {
  const { locking } = setup.rules;
  if (!resting || status !== 'playing' || locking.kind !== 'delay') return 0;
  return Math.max(0, Math.floor(LOCK_STEPS * (1 - (lockAt - time) / locking.delay)));
}

/** A well needs drawing again only when one of these has changed. */
export const wellSources = (
  match: Match,
  seat: Seat,
  options: RenderOptions,
  effects = STILL,
): readonly unknown[] => [
  seat.board,
  seat.piece,
  seat.status,
  seat.chain && match.time,
  seat.waiting,
  seat.waiting.findLastIndex(({ readyAt }) => readyAt <= match.time),
  lockStep(match, seat),
  options.target,
  Math.min(effects.until, performance.now()),
];

/** Whether the well needs another frame with no new events. Call before drawing, so that an effect's end is drawn. */
export const isAnimating = ({ chain }: Seat, { until }: Effects, running: boolean): boolean =>
  performance.now() < until || (running && chain !== null);

function drawPiece(grid: Grid, match: Match, seat: Seat, piece: Piece, options: RenderOptions): void {
  const { rules } = match.setup;
  const playing = seat.status === 'playing';
  const shade = lockStep(match, seat) / LOCK_STEPS;
  if (rules.ghost && playing)
    drawSlab(grid, cellsOf(dropped(seat.board, piece)), piece.shape.colour, 'ghost');
  if (options.target) {
    const cells = cellsOf(options.target);
    faded(grid, 0.25, () => drawSlab(grid, cells, PALE, 'light'));
    drawSlab(grid, cells, PALE, 'ghost');
  }
  drawSlab(grid, cellsOf(piece), playing ? piece.shape.colour : DIMMED);
  if (shade > 0) faded(grid, 0.55 * shade, () => drawSlab(grid, cellsOf(piece), 0, 'shade'));
  if (options.chainPreview) drawChainMarks(grid, rules.width, previewChain(rules, seat));
}

export function drawWell(
  canvas: HTMLCanvasElement,
  match: Match,
  seat: Seat,
  options: RenderOptions,
  effects: Effects = STILL,
  now = performance.now(),
): void {
  const { rules } = match.setup;
  const { board, piece, chain } = seat;
  const frame = wellFrameOf(rules);
  const grid = layOut(canvas, frame, options, joltOffset(effects, now));
  const below = garbageRiseOffset(effects, now);
  drawWellFrame(grid, frame, inDanger(match, seat));
  grid.context.save();
  if (below > 0) {
    grid.context.beginPath();
    grid.context.rect(0, 0, canvas.width, grid.floor);
    grid.context.clip();
  }
  const greyBelow = seat.status === 'toppedOut' ? greyedFraction(effects, now) * board.rows.length : 0;
  if (chain) drawChain(grid, rules, seat, chain, match.time);
  else drawStack(grid, board, rules.gravity, { drop: () => below, greyBelow });
  grid.context.restore();
  drawMeter(grid, rules.height, seat.waiting, match.time);
  drawParticles(grid, effects, now);
  if (piece) drawPiece(grid, match, seat, piece, options);
}
