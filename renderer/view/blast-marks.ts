// Under rules with bombs: the full rows that wait for one, and what a drop would blow up.
import { type Board, bombOf, cellAt, NO_BOMB } from '../../shared/rules/board';
import { type ClearStep, fullRows } from '../../shared/rules/clears';
import type { Point, Ruleset } from '../../shared/rules/ruleset';
import { atOrLast } from '../../shared/util';
import { drawBlastArea } from './blast-area';
import { type Grid, pixelX, pixelY } from './draw-cells';
import { drawLabel } from './label';
import { PAPER } from './palette';
import { SKIN } from './skins';

/** Tags the highest full row with the size of a small bomb's blast, once `more` rows have joined the full ones. */
export function drawBlastSize(
  grid: Grid,
  { bombs }: Ruleset,
  board: Board,
  more: number,
  colour: string,
): void {
  if (!bombs) return;
  const rows = fullRows(board);
  const highest = rows.at(-1);
  if (highest !== undefined)
    drawLabel(grid, atOrLast(bombs.small, rows.length + more - 1).join('×'), board.width, highest, colour);
}

/** Lights and frames each run of full rows. */
export function drawWaitingRows(grid: Grid, { bombs, width }: Ruleset, board: Board): void {
  if (!bombs) return;
  const { context, cell } = grid;
  const rows = fullRows(board);
  context.beginPath();
  for (const bottom of rows.filter((y) => !rows.includes(y - 1))) {
    let top = bottom + 1;
    while (rows.includes(top)) top++;
    context.roundRect(grid.left, pixelY(grid, top), width * cell, (top - bottom) * cell, cell * 0.17);
  }
  Object.assign(context, { fillStyle: '#ffffff48', strokeStyle: PAPER, lineWidth: Math.max(2, cell * 0.1) });
  context.fill();
  context.stroke();
}

/** Each cell that a chain takes in any of its steps, at the place where it stands before the first. */
export function cellsBlownUp(steps: readonly ClearStep[]): Point[] {
  const isTaken = (x: number, from: number): boolean => {
    let y = from;
    for (const { gone, falls } of steps) {
      if (((gone[y] ?? 0) >> x) & 1) return true;
      y -= falls?.[y]?.[x] ?? 0;
    }
    return false;
  };
  return (steps[0]?.before.rows ?? []).flatMap(({ cells }, y) =>
    cells.flatMap((cell, x): Point[] => (cell && isTaken(x, y) ? [[x, y]] : [])),
  );
}

/** In a cell one unit wide. The cracks of neighbouring cells meet. */
const CRACK = 'M0 .4L.3 .55L.55 .35L.75 .6L1 .4M.55 .35L.45 0M.3 .55L.45 1';

/**
 * Cracks each plain cell that would go, and outlines the first step's blasts. It hardly changes how bright the
 * well is, since it comes and goes as fast as the piece moves.
 */
export function drawBlastPreview(grid: Grid, board: Board, steps: readonly ClearStep[]): void {
  const [first] = steps;
  if (!first || first.blasts.length === 0) return;
  const { context, cell } = grid;
  const [crack, cracks] = [new Path2D(CRACK), new Path2D()];
  for (const [x, y] of cellsBlownUp(steps))
    if (cellAt(board, x, y) && bombOf(cellAt(board, x, y)) === NO_BOMB)
      cracks.addPath(crack, { a: cell, d: cell, e: pixelX(grid, x), f: pixelY(grid, y + 1) });
  Object.assign(context, {
    strokeStyle: `${SKIN[grid.style.skin].well}b8`,
    lineWidth: Math.max(1, cell * 0.06),
  });
  context.stroke(cracks);
  drawBlastArea(grid, first);
}
