import { cellAt, colourOf, SIDES, type Board } from '../../shared/rules/board';
import { joins, type Falls } from '../../shared/rules/gravity';
import type { Gravity } from '../../shared/rules/ruleset';
import { drawCell, type Grid } from './grid';
import { jointsAt } from './slabs';

/** Draws a board with the cells that would fall together joined, each up to `fallen` rows into its fall. */
export function drawStack(
  grid: Grid,
  board: Board,
  gravity: Gravity,
  falls: Falls | null = null,
  fallen = 0,
): void {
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
  board.rows.forEach((row, y) => {
    row.cells.forEach((cell, x) => {
      if (cell)
        drawCell(
          grid,
          x,
          y - Math.min(fallen, falls?.[y]?.[x] ?? 0),
          colourOf(cell),
          jointsAt(linksAt, x, y),
        );
    });
  });
}
