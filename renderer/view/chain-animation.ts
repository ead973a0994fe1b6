// Chains: the rows that a drop would clear, and a chain as it runs.
import type { Chain, Seat } from '../../shared/engine/state';
import type { ClearStep } from '../../shared/rules/clears';
import { resolveLock } from '../../shared/rules/lock';
import { dropped, type Piece } from '../../shared/rules/piece';
import type { Ruleset } from '../../shared/rules/ruleset';
import { at } from '../../shared/util';
import { pixelX, pixelY, type Grid } from './draw-cells';
import { AMBER, INK } from './palette';
import { SKIN } from './skins';
import { drawStack } from './stack';

/** A piece is replaced whenever it moves, and its board stays as it is meanwhile. */
const previews = new WeakMap<Piece, readonly ClearStep[]>();

/** The chain that dropping the piece now would set off. Only rules with chains and a ghost show it. */
export function previewChain(rules: Ruleset, { board, piece, status }: Seat): readonly ClearStep[] {
  if (!piece || status !== 'playing' || rules.gravity === 'naive' || !rules.ghost) return [];
  const steps = previews.get(piece) ?? resolveLock(rules, board, dropped(board, piece)).steps;
  previews.set(piece, steps);
  return steps;
}

/** Lights each row where it would be full, and numbers it on the wall with its steps. */
export function drawChainMarks(grid: Grid, width: number, steps: readonly ClearStep[]): void {
  if (steps.length === 0) return;
  const { context, cell } = grid;
  const radius = cell * 0.4;
  context.font = `700 ${Math.round(cell * 0.58)}px 'Outfit Variable'`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const y of new Set(steps.flatMap(({ rows }) => rows))) {
    const label = steps.flatMap(({ rows }, index) => (rows.includes(y) ? [index + 1] : [])).join('·');
    const span = Math.max(2 * radius, context.measureText(label).width + radius);
    const right = pixelX(grid, width + 0.25) + radius;
    const middle = pixelY(grid, y + 0.5);
    context.fillStyle = `${AMBER}12`;
    context.fillRect(grid.left, pixelY(grid, y + 1), width * cell, cell);
    context.fillStyle = `${AMBER}90`;
    for (const edge of [y, y + 1])
      context.fillRect(grid.left, pixelY(grid, edge), width * cell, Math.ceil(cell / 36));
    context.fillStyle = AMBER;
    context.beginPath();
    context.roundRect(right - span, middle - radius, span, 2 * radius, radius);
    context.fill();
    context.fillStyle = INK;
    context.fillText(label, right - span / 2, middle + cell * 0.03);
  }
}

/** Full rows open from the middle; then every group falls, gathering speed, until it lands. */
export function drawChain(grid: Grid, rules: Ruleset, seat: Seat, chain: Chain, time: number): void {
  const { before, rows, emptied, falls, longestFall } = at(chain.steps, chain.index);
  const fallsAt = chain.since + chain.clearTime;
  if (time >= fallsAt) {
    const share = (time - fallsAt) / Math.max(1, seat.wakeAt - fallsAt);
    const fallen = longestFall * share * share;
    drawStack(grid, emptied, rules.gravity, { drop: (x, y) => Math.min(fallen, falls?.[y]?.[x] ?? 0) });
    return;
  }
  const { context, cell } = grid;
  const full = rules.width * cell;
  const gone = Math.round((full * (time - chain.since)) / chain.clearTime);
  drawStack(grid, before, rules.gravity);
  context.fillStyle = SKIN[grid.style.skin].well;
  for (const y of rows) context.fillRect(grid.left + ((full - gone) >> 1), pixelY(grid, y + 1), gone, cell);
}
