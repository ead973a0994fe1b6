import { DOWN, emptyRow, UP, withRows, type Board, type Row } from './board';
import { afterFalls, groupFalls, type Falls } from './group-fall';
import type { Gravity } from './ruleset';

/** One link of a chain: full rows go, and what is left comes to rest. */
export interface ClearStep {
  readonly before: Board;
  /** The y of each full row of `before`, from the floor up. */
  readonly rows: readonly number[];
  /** `before` with those rows emptied in place and the links into them cut. */
  readonly emptied: Board;
  /** For the cells of `emptied`. Null under naive gravity, where whole rows close up at once. */
  readonly falls: Falls | null;
  readonly longestFall: number;
  readonly after: Board;
}

function fullRows(board: Board): number[] {
  const full = (1 << board.width) - 1;
  const rows: number[] = [];
  for (let y = 0; y < board.rows.length; y++) if (board.rows[y]?.mask === full) rows.push(y);
  return rows;
}

function emptyInPlace(board: Board, rows: readonly number[]): Board {
  const emptied = board.rows.map((row, y): Row => {
    if (rows.includes(y)) return emptyRow(board.width);
    const cut = (rows.includes(y + 1) ? UP : 0) | (rows.includes(y - 1) ? DOWN : 0);
    return cut ? { mask: row.mask, cells: row.cells.map((cell) => cell & ~cut) } : row;
  });
  return withRows(board, emptied);
}

function clearStep(before: Board, rows: readonly number[], gravity: Gravity): ClearStep {
  const emptied = emptyInPlace(before, rows);
  if (gravity === 'naive') {
    const kept = emptied.rows.filter((_, y) => !rows.includes(y));
    return { before, rows, emptied, falls: null, longestFall: 0, after: withRows(before, kept) };
  }
  const falls = groupFalls(emptied, gravity);
  const longestFall = Math.max(0, ...falls.flat());
  return { before, rows, emptied, falls, longestFall, after: afterFalls(emptied, falls) };
}

/** Every step of the chain that a board's full rows set off; none if it has no full row. */
export function resolveClears(board: Board, gravity: Gravity): ClearStep[] {
  const steps: ClearStep[] = [];
  let current = board;
  for (let rows = fullRows(current); rows.length > 0; rows = fullRows(current)) {
    const step = clearStep(current, rows, gravity);
    steps.push(step);
    current = step.after;
  }
  return steps;
}
