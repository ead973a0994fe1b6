import type { Ruleset } from '../../rules/ruleset';
import { sticky } from './sticky';

export const cascade: Ruleset = { ...sticky, id: 'cascade', name: 'Cascade', gravity: 'cascade' };
