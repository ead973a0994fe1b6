import { atOrLast } from '../util';
import type { ClearTable } from './scoring-schema';
import type { Spin } from './spins';

/** What a table of points or of garbage gives for a clear. A spin that it does not list counts as a plain clear. */
export function tableValue(table: ClearTable, rows: number, spin: Spin): number {
  const special = spin === 'mini' ? table.mini[rows] : spin === 'full' ? table.spin[rows] : undefined;
  return special ?? atOrLast(table.rows, rows) + Math.max(0, rows - table.rows.length + 1) * table.extraRow;
}
