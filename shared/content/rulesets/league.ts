import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { MS } from '../../time';
import { range } from '../../util';
import { withImmobileSpins } from '../shape-builders';
import { SRS_PLUS_TETROMINOES } from '../srs-plus';
import { modern } from './modern';

/** A clear that is worth nothing by itself sends one row for each of these that its combo has reached. */
const COMBO_MARKS = [3, 7, 17, 44];

export const league: Ruleset = {
  ...modern,
  id: 'league',
  name: msg('League'),
  shapes: SRS_PLUS_TETROMINOES.map(withImmobileSpins),
  entry: { ...modern.entry, row: 21, falls: false, raises: true },
  topOut: 'none',
  versusSpeed: { start: 1200, after: 120, rise: 210 },
  streaks: 'quads-spins-and-all-clears',
  scoring: { ...modern.scoring, mini: [100, 200, 400, 800, 1600] },
  attack: {
    ...modern.attack,
    kind: 'multiplied',
    mini: [],
    allClear: [5],
    combo: range(1, Math.max(...COMBO_MARKS)).map(
      (clears) => COMBO_MARKS.filter((mark) => clears >= mark).length,
    ),
    garbageClear: 1,
    surgeFrom: 5,
    growth: { after: 180, perMille: 8 },
  },
  garbage: { delay: 333 * MS, openerLocks: 14 },
};
