import { type Board, bombOf, cellAt, colourOf, SIDES } from '../../shared/rules/board';
import { joins } from '../../shared/rules/group-fall';
import type { Gravity } from '../../shared/rules/ruleset';
import { jointsAt } from './cell-outline';
import { drawCell, type Grid, pixelX, pixelY } from './draw-cells';
import { DIMMED } from './palette';

interface Stamp {
  readonly x: number;
  readonly y: number;
  readonly colour: number;
  readonly joints: number;
  readonly bomb: number;
}

/** A board never changes, and is only ever drawn under one gravity. */
const stamped = new WeakMap<Board, readonly Stamp[]>();

function stampsOf(board: Board, gravity: Gravity): Stamp[] {
  const links = board.rows.map((row, y) =>
    row.cells.map((cell, x) =>
      SIDES.reduce(
        (all, [link, dx, dy]) =>
          cell && cellAt(board, x + dx, y + dy) && joins(gravity, cell, link) ? all | link : all,
        0,
      ),
    ),
  );
  const linksAt = (x: number, y: number): number => links[y]?.[x] ?? 0;
  return board.rows.flatMap((row, y) =>
    row.cells.flatMap((cell, x) =>
      cell ? [{ x, y, colour: colourOf(cell), joints: jointsAt(linksAt, x, y), bomb: bombOf(cell) }] : [],
    ),
  );
}

export interface Motion {
  /** How many rows below its place a cell is drawn. */
  readonly drop?: (x: number, y: number) => number;
  /** Which cells are left out. */
  readonly hidden?: (x: number, y: number) => boolean;
  /** Rows under this one have lost their colour. */
  readonly greyBelow?: number;
}

/** Draws a board with the cells that would fall together joined. */
export function drawStack(
  grid: Grid,
  board: Board,
  gravity: Gravity,
  { drop, hidden, greyBelow = 0 }: Motion = {},
): void {
  const stamps = stamped.get(board) ?? stampsOf(board, gravity);
  stamped.set(board, stamps);
  for (const { x, y, colour, joints, bomb } of stamps)
    if (!hidden?.(x, y))
      drawCell(grid, x, y - (drop?.(x, y) ?? 0), y < greyBelow ? DIMMED : colour, joints, 'solid', bomb);
}

/** This many cells at the top of each column are never drawn over. */
const SURFACE_ROWS = 3;

/** Limits drawing to what lies under the surface of the stack. */
export function clipToBuried(grid: Grid, board: Board): void {
  const { context, cell } = grid;
  context.beginPath();
  for (let x = 0; x < board.width; x++) {
    const rows = board.rows.findLastIndex(({ cells }) => cells[x]) + 1 - SURFACE_ROWS;
    if (rows > 0) context.rect(pixelX(grid, x), pixelY(grid, rows), cell, rows * cell);
  }
  context.clip();
}
