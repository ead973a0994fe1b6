// Chains: the rows that a drop would clear, and a chain as it runs.
import type { Chain, Seat } from '../../shared/engine/state';
import type { ClearStep } from '../../shared/rules/clears';
import { hasGhost } from '../../shared/rules/levels';
import { resolveLock } from '../../shared/rules/lock';
import { dropped, type Piece } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { MS } from '../../shared/time';
import { at, clamp } from '../../shared/util';
import { blastAreaOf } from './blast-area';
import { drawBlastSize } from './blast-marks';
import { type Grid, pixelY } from './draw-cells';
import { drawLabel } from './label';
import { AMBER } from './palette';
import { drawStack } from './stack';

/** A piece is replaced whenever it moves, and its board stays as it is meanwhile. */
const previews = new WeakMap<Piece, readonly ClearStep[]>();

/** The chain that dropping the piece now would set off. Only rules with chains and a ghost show it. */
export function previewChain(rules: Ruleset, { board, piece, status, progress }: Seat): readonly ClearStep[] {
  if (!piece || status !== 'playing' || rules.gravity === 'naive' || !hasGhost(rules, progress.level))
    return [];
  const steps = previews.get(piece) ?? resolveLock(rules, board, dropped(board, piece)).steps;
  previews.set(piece, steps);
  return steps;
}

/**
 * Numbers each row that would be full with its steps, on the wall. Without bombs the row is lit too.
 * Bombs that set off no chain get the size of their blast instead.
 */
export function drawChainMarks(grid: Grid, rules: Ruleset, steps: readonly ClearStep[]): void {
  const { width, bombs } = rules;
  if (bombs && steps.length === 1) {
    const { before, blasts } = at(steps, 0);
    if (blasts.some(({ big }) => !big)) drawBlastSize(grid, rules, before, 0, AMBER);
    return;
  }
  const { context, cell } = grid;
  for (const y of new Set(steps.flatMap(({ rows }) => rows))) {
    if (!bombs) {
      context.fillStyle = `${AMBER}12`;
      context.fillRect(grid.left, pixelY(grid, y + 1), width * cell, cell);
      context.fillStyle = `${AMBER}90`;
      for (const edge of [y, y + 1])
        context.fillRect(grid.left, pixelY(grid, edge), width * cell, Math.ceil(cell / 36));
    }
    const label = steps.flatMap(({ rows }, index) => (rows.includes(y) ? [index + 1] : [])).join('·');
    drawLabel(grid, label, width, y, AMBER);
  }
}

/**
 * Full rows open from the middle, or cells go as the fire reaches them. Then every group falls, gathering speed, until
 * it lands. The seat need not have reached `now`: a step that would be over by then is drawn at its end.
 */
export function drawChain(grid: Grid, rules: Ruleset, seat: Seat, chain: Chain, now: number): void {
  const time = clamp(now, chain.since, seat.wakeAt);
  const step = at(chain.steps, chain.index);
  const { before, rows, emptied, falls, longestFall } = step;
  const fallsAt = chain.since + chain.clearTime;
  if (time >= fallsAt) {
    const share = (time - fallsAt) / Math.max(1, seat.wakeAt - fallsAt);
    const fallen = longestFall * share * share;
    drawStack(grid, emptied, rules.gravity, { drop: (x, y) => Math.min(fallen, falls?.[y]?.[x] ?? 0) });
    return;
  }
  if (rules.bombs) {
    const area = blastAreaOf(step);
    const hidden = (x: number, y: number): boolean =>
      (area[y]?.[x]?.delayMs ?? Infinity) * MS <= time - chain.since;
    drawStack(grid, before, rules.gravity, { hidden });
    return;
  }
  const { context, cell } = grid;
  const full = rules.width * cell;
  const gone = Math.round((full * (time - chain.since)) / chain.clearTime);
  // The gaps are cut out, and not painted over, so that the burst behind the stack shows through them.
  context.save();
  context.beginPath();
  context.rect(grid.left, 0, full, grid.floor);
  for (const y of rows) context.rect(grid.left + ((full - gone) >> 1), pixelY(grid, y + 1), gone, cell);
  context.clip('evenodd');
  drawStack(grid, before, rules.gravity);
  context.restore();
}
