import type { Scoring } from '../rules/scoring-schema';

/** Points for rows and nothing else. */
export const rowsOnly = (rows: readonly number[]): Scoring => ({
  rows,
  extraRow: 0,
  spin: [],
  mini: [],
  allClear: [0],
  backToBackPercent: 100,
  backToBackAllClear: 0,
  combo: 0,
  comboMultiplies: false,
  allClearFactor: 1,
  cell: 0,
  softDrop: 0,
  hardDrop: 0,
  multiplier: 'level-before',
});
