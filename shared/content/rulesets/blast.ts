import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { withoutSpins } from '../shape-builders';
import { sticky } from './sticky';

export const blast: Ruleset = {
  ...sticky,
  id: 'blast',
  name: msg('Blast'),
  shapes: sticky.shapes.map(withoutSpins),
  bombs: {
    allBombsEvery: 8,
    // prettier-ignore
    small: [[7, 1], [7, 3], [7, 5], [7, 7], [9, 9], [11, 11], [11, 11], [13, 13], [13, 13], [15, 15]],
    big: [10, 8],
  },
  streaks: 'none',
  scoring: { ...sticky.scoring, cell: 10 },
  attack: { ...sticky.attack, allClear: [0] },
};
