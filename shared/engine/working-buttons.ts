import type { Ruleset } from '../rules/ruleset';
import type { Button } from './inputs';

/** Whether a button does anything under these rules. */
export function buttonWorks(rules: Ruleset, button: Button): boolean {
  if (button === 'hard') return rules.dropButton !== 'nothing';
  if (button === 'hold') return rules.hold;
  if (button !== 'cw' && button !== 'ccw' && button !== 'half') return true;
  return rules.shapes.some(({ kicks }) => kicks[button].some(({ length }) => length > 0));
}
