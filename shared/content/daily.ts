// The game of each day. Every release must deal the same one, so nothing here follows the menus' lists.
import { endlessMode, type Mode } from '../engine/setup';
import { msg } from '../messages/translate';
import { roll, seeded } from '../rules/random';
import type { Ruleset } from '../rules/ruleset';
import { at } from '../util';
import { dayNumber } from './days';
import { DAILY_ID, dig, type ModeOption, sprint, ultra } from './modes';
import { blast } from './rulesets/blast';
import { cascade } from './rulesets/cascade';
import { league } from './rulesets/league';
import { modern } from './rulesets/modern';
import { sticky } from './rulesets/sticky';

export const DAILY_NAME = msg('Daily');

/**
 * Played in turn, one a day. Never add to it, or reorder it. Each game takes a few minutes and has hold, a ghost and a
 * bag. Its length is no multiple of 7, so a weekday does not keep its game.
 */
const GAMES: readonly (readonly [ModeOption, goal: number, Ruleset])[] = [
  [sprint, 40, modern],
  [ultra, 0, cascade],
  [dig, 10, modern],
  [sprint, 20, sticky],
  [ultra, 0, blast],
  [dig, 18, cascade],
  [sprint, 20, league],
  [ultra, 0, sticky],
  [dig, 10, cascade],
  [sprint, 20, modern],
  [ultra, 0, league],
  [dig, 18, sticky],
  [sprint, 40, cascade],
  [ultra, 0, modern],
  [dig, 10, sticky],
];

export interface DailyGame {
  /** The mode that it is played and ranked as. */
  readonly modeOption: ModeOption;
  readonly rules: Ruleset;
  readonly mode: Mode;
  readonly seed: number;
}

export function dailyGame(day: string): DailyGame {
  const number = dayNumber(day);
  const [modeOption, goal, rules] = at(GAMES, number % GAMES.length);
  return {
    modeOption,
    rules,
    mode: {
      ...endlessMode(rules, DAILY_ID, DAILY_NAME),
      ...modeOption.traits(goal),
      daily: { day, mode: modeOption.id },
    },
    seed: roll(seeded(number, 0), 0x1_0000_0000),
  };
}
