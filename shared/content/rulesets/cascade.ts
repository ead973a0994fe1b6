import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { sticky } from './sticky';

export const cascade: Ruleset = { ...sticky, id: 'cascade', name: msg('Cascade'), gravity: 'cascade' };
