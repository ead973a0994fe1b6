// A day's Daily games are solo results in a table of their own, so the calendar is a view of the scores.
import { dailyGame } from '../content/daily';
import { ranking, type Table, tableOf } from './score-tables';
import type { SoloResult } from './scores';

export function dailyTable(day: string): Table {
  const { mode, rules } = dailyGame(day);
  return tableOf(mode, rules, false);
}

export const isDailyUnplayed = (games: readonly SoloResult[], profile: string, day: string): boolean =>
  !games.some((game) => game.day === day && game.profile === profile);

export interface DayResult {
  /** If no try has finished a race, the last one. */
  readonly best: SoloResult;
  readonly tries: number;
}

/** By day, for the days on which the player has a game. */
export function dailyResults(games: readonly SoloResult[], profile: string): Map<string, DayResult> {
  const results = new Map<string, DayResult>();
  for (const game of games) {
    if (!game.day || game.profile !== profile) continue;
    const { best = game, tries = 0 } = results.get(game.day) ?? {};
    results.set(game.day, { best: ranking([best, game], game)[0] ?? game, tries: tries + 1 });
  }
  return results;
}
