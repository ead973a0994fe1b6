import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { MS } from '../../time';
import { TETROMINOES } from '../tetrominoes';

/** A piece locks after resting for this many µs. */
export const lockDelayOf = (delay: number): Ruleset['locking'] => ({ kind: 'delay', delay, resets: 15 });

export const modern: Ruleset = {
  id: 'modern',
  name: msg('Modern'),
  width: 10,
  height: 20,
  buffer: 20,
  shapes: TETROMINOES,
  randomizer: 'bag',
  opening: { first: [], history: [] },
  entry: { row: 20, column: 'centre-left', lastColumn: 0, falls: true, raises: false },
  previews: 5,
  hold: true,
  ghost: true,
  ghostUntil: null,
  dropButton: 'drop',
  gravity: 'naive',
  bombs: null,
  topOut: 'wholly-above',
  sampling: { kind: 'instant' },
  locking: lockDelayOf(500 * MS),
  delays: { firstFall: 0, entry: [0], clear: [0], settle: 0 },
  handling: null,
  firstLevel: 1,
  // (0.8 − 0.007 × (level − 1))^(level − 1) seconds. A table, because powers may differ between V8 versions.
  speeds: {
    kind: 'row-times',
    times: [
      1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153,
      11439, 7059, 4264, 2520, 1457, 824, 455,
    ],
  },
  versusSpeed: null,
  progression: { kind: 'tens' },
  streaks: 'quads-and-spins',
  scoring: {
    rows: [0, 100, 300, 500, 800],
    extraRow: 400,
    spin: [400, 800, 1200, 1600],
    mini: [100, 200, 400],
    allClear: [0, 800, 1200, 1800, 2000],
    backToBackPercent: 150,
    backToBackAllClear: 3200,
    combo: 50,
    comboMultiplies: false,
    allClearFactor: 1,
    cell: 0,
    softDrop: 1,
    hardDrop: 2,
    multiplier: 'level-before',
  },
  grades: null,
  attack: {
    kind: 'added',
    rows: [0, 0, 1, 2, 4],
    extraRow: 1,
    spin: [0, 2, 4, 6],
    mini: [0, 0, 1],
    allClear: [10],
    backToBack: 1,
    combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
  },
  garbage: { delay: 500 * MS, openerLocks: 0 },
};
