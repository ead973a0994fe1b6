// Collision, which runs for every move.
import type { Board } from './board';
import type { Point } from './ruleset';

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function boundsOf(cells: readonly Point[]): Bounds {
  const [xs, ys] = [cells.map(([x]) => x), cells.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
}

export interface Footprint extends Bounds {
  /** A mask for each row from the bottom, with bit 0 at the left. */
  readonly rows: Int32Array;
}

function measure(cells: readonly Point[]): Footprint {
  const { left, right, bottom, top } = boundsOf(cells);
  const rows = new Int32Array(top - bottom + 1);
  for (const [x, y] of cells) rows[y - bottom] = (rows[y - bottom] ?? 0) | (1 << (x - left));
  return { left, right, bottom, top, rows };
}

const measured = new WeakMap<readonly Point[], Footprint>();
let lastCells: readonly Point[] = [[0, 0]];
let last = measure(lastCells);

/** For one turn of a shape. Each is worked out once, and most calls are about the same one as the call before. */
export function footprintOf(cells: readonly Point[]): Footprint {
  if (cells === lastCells) return last;
  const known = measured.get(cells);
  last = known ?? measure(cells);
  lastCells = cells;
  if (!known) measured.set(cells, last);
  return last;
}

/** Whether a turn of a shape, with its origin on [x, y], is inside the well and clear of the stack. */
export function fits(board: Board, cells: readonly Point[], x: number, y: number): boolean {
  const { left, right, bottom, top, rows } = footprintOf(cells);
  if (x + left < 0 || x + right >= board.width || y + bottom < 0 || y + top >= board.ceiling) return false;
  for (let row = Math.min(y + top, board.rows.length - 1); row >= y + bottom; row--)
    if (((board.rows[row]?.mask ?? 0) >> (x + left)) & (rows[row - y - bottom] ?? 0)) return false;
  return true;
}
