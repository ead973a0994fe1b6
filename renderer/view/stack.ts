import { cellAt, colourOf, SIDES, type Board } from '../../shared/rules/board';
import { joins } from '../../shared/rules/group-fall';
import type { Gravity } from '../../shared/rules/ruleset';
import { jointsAt } from './cell-outline';
import { drawCell, type Grid } from './draw-cells';
import { DIMMED } from './palette';

interface Stamp {
  readonly x: number;
  readonly y: number;
  readonly colour: number;
  readonly joints: number;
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
      cell ? [{ x, y, colour: colourOf(cell), joints: jointsAt(linksAt, x, y) }] : [],
    ),
  );
}

export interface Motion {
  /** How many rows below its place a cell is drawn. */
  readonly drop?: (x: number, y: number) => number;
  /** Rows under this one have lost their colour. */
  readonly greyBelow?: number;
}

/** Draws a board with the cells that would fall together joined. */
export function drawStack(
  grid: Grid,
  board: Board,
  gravity: Gravity,
  { drop, greyBelow = 0 }: Motion = {},
): void {
  const stamps = stamped.get(board) ?? stampsOf(board, gravity);
  stamped.set(board, stamps);
  for (const { x, y, colour, joints } of stamps)
    drawCell(grid, x, y - (drop?.(x, y) ?? 0), y < greyBelow ? DIMMED : colour, joints);
}
