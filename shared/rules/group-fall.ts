import { at } from '../util';
import { cellAt, emptyCells, makeRow, SIDES, withRows, type Board } from './board';
import type { Gravity, Point } from './ruleset';

/** How many rows each cell falls, indexed by [y][x]. */
export type Falls = readonly (readonly number[])[];

/** Whether a cell falls as one with the filled neighbour on the side of `link`. */
export const joins = (gravity: Gravity, cell: number, link: number): boolean =>
  gravity === 'sticky' || (cell & link) !== 0;

interface Groups {
  /** The group of each cell by [y][x], numbered from 1; 0 where the board is empty. */
  readonly ids: readonly (readonly number[])[];
  readonly count: number;
}

function floodFill(board: Board, gravity: Gravity): Groups {
  const ids = board.rows.map(() => emptyCells(board.width));
  let count = 0;
  const claim = (x: number, y: number): boolean => {
    if (!cellAt(board, x, y) || at(ids, y)[x]) return false;
    at(ids, y)[x] = count + 1;
    return true;
  };
  for (let y = 0; y < board.rows.length; y++) {
    for (let x = 0; x < board.width; x++) {
      if (!claim(x, y)) continue;
      const group: Point[] = [[x, y]];
      for (const [cx, cy] of group) {
        for (const [link, dx, dy] of SIDES) {
          if (joins(gravity, cellAt(board, cx, cy), link) && claim(cx + dx, cy + dy))
            group.push([cx + dx, cy + dy]);
        }
      }
      count++;
    }
  }
  return { ids, count };
}

/**
 * A group falls no further than the gap under any of its cells plus the fall of whatever is below that gap.
 * The largest falls that satisfy all such limits are found by relaxation, which also lets groups that hold
 * each other fall together. Group 0 is the floor.
 */
export function groupFalls(board: Board, gravity: Gravity): Falls {
  const { ids, count } = floodFill(board, gravity);
  const limits: (readonly [upper: number, lower: number, gap: number])[] = [];
  for (let x = 0; x < board.width; x++) {
    let lower = 0;
    let gap = 0;
    for (const row of ids) {
      const upper = at(row, x);
      if (upper === 0) gap++;
      else {
        if (upper !== lower) limits.push([upper, lower, gap]);
        lower = upper;
        gap = 0;
      }
    }
  }
  const falls = new Array<number>(count + 1).fill(board.rows.length);
  falls[0] = 0;
  for (let changed = true; changed;) {
    changed = false;
    for (const [upper, lower, gap] of limits) {
      const most = at(falls, lower) + gap;
      if (most >= at(falls, upper)) continue;
      falls[upper] = most;
      changed = true;
    }
  }
  return ids.map((row) => row.map((id) => at(falls, id)));
}

export function afterFalls(board: Board, falls: Falls): Board {
  const grid = board.rows.map(() => emptyCells(board.width));
  board.rows.forEach((row, y) => {
    row.cells.forEach((cell, x) => {
      if (cell) at(grid, y - at(at(falls, y), x))[x] = cell;
    });
  });
  return withRows(board, grid.map(makeRow));
}
