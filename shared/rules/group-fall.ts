import { at } from '../util';
import { type Board, DOWN, emptyCells, LEFT, makeRow, RIGHT, UP, withRows } from './board';
import type { Gravity } from './ruleset';

/** How many rows each cell falls, indexed by [y][x]. */
export type Falls = readonly (readonly number[])[];

/** Whether a cell falls as one with the filled neighbour on the side of `link`. */
export const joins = (gravity: Gravity, cell: number, link: number): boolean =>
  gravity === 'sticky' || (cell & link) !== 0;

interface Groups {
  /** The group of each cell at y × width + x, numbered from 1; 0 where the board is empty. */
  readonly ids: readonly number[];
  readonly count: number;
}

/** The CPU's search runs this for every clear that it tries, so cells go by one number and not by a point. */
function floodFill({ width, rows }: Board, gravity: Gravity): Groups {
  const ids = emptyCells(width * rows.length);
  const unvisited: number[] = [];
  let count = 0;
  function claim(x: number, y: number): void {
    if (y < 0 || y >= rows.length || x < 0 || !(((rows[y]?.mask ?? 0) >> x) & 1) || ids[y * width + x])
      return;
    ids[y * width + x] = count + 1;
    unvisited.push(y * width + x);
  }
  for (let first = 0; first < ids.length; first++) {
    if (ids[first]) continue;
    claim(first % width, Math.floor(first / width));
    if (unvisited.length === 0) continue;
    for (let index = unvisited.pop(); index !== undefined; index = unvisited.pop()) {
      const x = index % width;
      const y = (index - x) / width;
      const cell = rows[y]?.cells[x] ?? 0;
      if (joins(gravity, cell, LEFT)) claim(x - 1, y);
      if (joins(gravity, cell, RIGHT)) claim(x + 1, y);
      if (joins(gravity, cell, UP)) claim(x, y + 1);
      if (joins(gravity, cell, DOWN)) claim(x, y - 1);
    }
    count++;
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
    for (let index = x; index < ids.length; index += board.width) {
      const upper = ids[index] ?? 0;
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
  return board.rows.map(({ cells }, y) => cells.map((_, x) => falls[ids[y * board.width + x] ?? 0] ?? 0));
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
