import { byArrival } from '../../shared/stored/score-entry';
import { ranking, RECENT_REPLAYS, TABLE_SIZE } from '../../shared/stored/score-tables';
import type { Scores, SoloResult } from '../../shared/stored/scores';
import { at } from '../../shared/util';

/** Records can be filtered by player, so each player's best games (and so the overall best) count as table entries. */
function tableEntries(games: readonly SoloResult[]): SoloResult[] {
  const tables = new Map<string, SoloResult[]>();
  for (const game of games) {
    const key = JSON.stringify([game.mode, game.goal, game.rules, game.profile]);
    const table = tables.get(key) ?? [];
    tables.set(key, table);
    table.push(game);
  }
  return [...tables.values()].flatMap((table) => ranking(table, at(table, 0)).slice(0, TABLE_SIZE));
}

/** Which of the `stored` replays to delete. One that the scores do not mention is left alone. */
export function prunable({ games, duels, extras, starred }: Scores, stored: ReadonlySet<string>): string[] {
  const safe = new Set([...starred, ...tableEntries(games).map(({ id }) => id)]);
  return [...games, ...duels, ...extras]
    .filter(({ id }) => stored.has(id) && !safe.has(id))
    .sort(byArrival)
    .slice(0, -RECENT_REPLAYS)
    .map(({ id }) => id);
}
