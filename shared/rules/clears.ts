import { type Board, withoutCells, withRows } from './board';
import { type Blast, blastedCells, blastsOf } from './bombs';
import { afterFalls, type Falls, groupFalls } from './group-fall';
import type { Ruleset } from './ruleset';

/** One link of a chain: full rows go, or their bombs go off, and what is left comes to rest. */
export interface ClearStep {
  readonly before: Board;
  /** The y of each full row of `before` that loses cells, from the floor up. These count as lines. */
  readonly rows: readonly number[];
  /** Empty under rules without bombs. */
  readonly blasts: readonly Blast[];
  /** For each row of `before`, a bit for each cell that goes. */
  readonly gone: readonly number[];
  /** `before` with those cells emptied in place and the links into them cut. */
  readonly emptied: Board;
  /** For the cells of `emptied`. Null under naive gravity, where whole rows close up at once. */
  readonly falls: Falls | null;
  readonly longestFall: number;
  readonly after: Board;
}

export function fullRows(board: Board): number[] {
  const full = (1 << board.width) - 1;
  const rows: number[] = [];
  for (let y = 0; y < board.rows.length; y++) if (board.rows[y]?.mask === full) rows.push(y);
  return rows;
}

type ClearRules = Pick<Ruleset, 'gravity' | 'bombs'>;

/** Null if the board's full rows, if it has any, set nothing off. */
function clearStep({ gravity, bombs }: ClearRules, before: Board): ClearStep | null {
  const full = fullRows(before);
  if (full.length === 0) return null;
  const blasts = bombs ? blastsOf(bombs, before, full) : [];
  const gone = bombs
    ? blastedCells(before, blasts)
    : before.rows.map(({ mask }, y) => (full.includes(y) ? mask : 0));
  const rows = full.filter((y) => gone[y]);
  if (rows.length === 0) return null;
  const emptied = withoutCells(before, gone);
  if (gravity === 'naive') {
    const kept = emptied.rows.filter(({ mask }, y) => mask !== 0 || !gone[y]);
    return {
      before,
      rows,
      blasts,
      gone,
      emptied,
      falls: null,
      longestFall: 0,
      after: withRows(before, kept),
    };
  }
  const falls = groupFalls(emptied, gravity);
  const longestFall = falls.reduce((most, row) => Math.max(most, ...row), 0);
  const after = longestFall > 0 ? afterFalls(emptied, falls) : emptied;
  return { before, rows, blasts, gone, emptied, falls, longestFall, after };
}

/** Every step of the chain that a board's full rows set off; none if they set off nothing. */
export function resolveClears(rules: ClearRules, board: Board): ClearStep[] {
  const steps: ClearStep[] = [];
  for (let step = clearStep(rules, board); step; step = clearStep(rules, step.after)) steps.push(step);
  return steps;
}

export function countCellsGone({ gone }: ClearStep): number {
  let count = 0;
  for (const mask of gone) for (let bits = mask; bits !== 0; bits &= bits - 1) count++;
  return count;
}
