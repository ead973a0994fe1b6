import { msg } from '../../messages/translate';
import type { Ruleset } from '../../rules/ruleset';
import { MS } from '../../time';
import { modern } from './modern';

export const sticky: Ruleset = {
  ...modern,
  id: 'sticky',
  name: msg('Sticky'),
  gravity: 'sticky',
  // Slow enough to follow a chain by eye.
  delays: { ...modern.delays, clear: [200 * MS], settle: 40 * MS },
};
