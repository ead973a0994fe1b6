import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { modern } from './modern';

export const scatter: Ruleset = {
  ...modern,
  id: 'scatter',
  name: msg('Scatter'),
  height: 24,
  randomizer: 'uniform',
  entry: { ...modern.entry, row: 22, column: 'random', lastColumn: 5, falls: false },
  previews: 1,
  hold: false,
};
