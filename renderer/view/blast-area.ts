// The cells that a step's blasts cover, and when the fire reaches each.
import { waveDelayMs } from '../../shared/engine/blast-feedback';
import { SIDES } from '../../shared/rules/board';
import { type Blast, QUARTERS } from '../../shared/rules/bombs';
import type { ClearStep } from '../../shared/rules/clears';
import type { Point } from '../../shared/rules/ruleset';
import { type Grid, pixelX, pixelY } from './draw-cells';
import { AMBER, FLAME } from './palette';

/** How long fire takes from a bomb to the furthest corner of its blast. */
const SPREAD_MS = 50;

export interface BlastCell {
  readonly x: number;
  readonly y: number;
  /** The blast that reaches it first, and how long after the step began. */
  readonly blast: Blast;
  readonly delayMs: number;
  /** From 0 at that blast's bomb to 1 at its furthest corner. */
  readonly distance: number;
}

/** By [y][x], with gaps where no blast reaches. */
type BlastArea = readonly (readonly (BlastCell | undefined)[] | undefined)[];

export const centreOf = ({ x, y, big }: Pick<Blast, 'x' | 'y' | 'big'>): Point =>
  big ? [x + 1, y] : [x + 0.5, y + 0.5];

function findArea(step: ClearStep): BlastArea {
  const area: (BlastCell | undefined)[][] = [];
  for (const blast of step.blasts) {
    const { left, right, bottom, top } = blast;
    const [fromX, fromY] = centreOf(blast);
    const reach = Math.hypot(Math.max(fromX - left, right + 1 - fromX), top + 1 - fromY);
    for (let y = bottom; y <= top; y++)
      for (let x = left; x <= right; x++) {
        const row = (area[y] ??= []);
        const distance = Math.hypot(x + 0.5 - fromX, y + 0.5 - fromY) / reach;
        const delayMs = waveDelayMs(step, blast.wave) + SPREAD_MS * distance;
        if (delayMs < (row[x]?.delayMs ?? Infinity)) row[x] = { x, y, blast, delayMs, distance };
      }
  }
  // A bomb that another sets off stays until its own wave.
  for (const blast of step.blasts)
    for (const [dx, dy] of blast.big ? QUARTERS : QUARTERS.slice(0, 1)) {
      const [x, y] = [blast.x + dx, blast.y + dy];
      (area[y] ??= [])[x] = { x, y, blast, delayMs: waveDelayMs(step, blast.wave), distance: 0 };
    }
  return area;
}

const areas = new WeakMap<ClearStep, BlastArea>();

export function blastAreaOf(step: ClearStep): BlastArea {
  const area = areas.get(step) ?? findArea(step);
  areas.set(step, area);
  return area;
}

export const blastCellsOf = (step: ClearStep): BlastCell[] =>
  blastAreaOf(step)
    .flat()
    .filter((cell) => cell !== undefined);

/** Tints all that a step's blasts cover, and draws a line around it. */
export function drawBlastArea(grid: Grid, step: ClearStep): void {
  const { context, cell } = grid;
  const area = blastAreaOf(step);
  const line = Math.max(2, Math.round(cell * 0.08));
  for (const { x, y } of blastCellsOf(step)) {
    const [left, top] = [pixelX(grid, x), pixelY(grid, y + 1)];
    context.fillStyle = `${FLAME}26`;
    context.fillRect(left, top, cell, cell);
    context.fillStyle = AMBER;
    for (const [, dx, dy] of SIDES)
      if (!area[y + dy]?.[x + dx])
        context.fillRect(
          left + (dx > 0 ? cell - line : 0),
          top + (dy < 0 ? cell - line : 0),
          dx === 0 ? cell : line,
          dy === 0 ? cell : line,
        );
  }
}
