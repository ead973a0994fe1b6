import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { PENTOMINOES } from '../pentominoes';
import { sticky } from './sticky';

export const pento: Ruleset = {
  ...sticky,
  id: 'pento',
  name: msg('Pento'),
  width: 12,
  height: 24,
  shapes: PENTOMINOES,
  entry: { ...sticky.entry, row: 24 },
  previews: 3,
};
