import { endlessMode, type Mode } from '../engine/setup';
import type { Start } from '../engine/start-position';
import { msg } from '../messages/translate';
import type { Ruleset } from '../rules/ruleset';

export const PRACTICE_NAME = msg('Practice');

/** The same rules in a well with two rows to spare above a stack. */
export function withRoomFor(rules: Ruleset, { rows }: Start): Ruleset {
  const more = Math.max(0, rows.length + 2 - rules.height);
  return { ...rules, height: rules.height + more, entry: { ...rules.entry, row: rules.entry.row + more } };
}

/** The first level's speed, for ever. */
export const practiceMode = (rules: Ruleset): Mode => ({
  ...endlessMode(rules, 'practice', PRACTICE_NAME),
  levels: 'fixed',
  goal: { kind: 'practice' },
});
