import { setImmediate as yieldTo } from 'node:timers/promises';
import { byArrival } from '../../shared/stored/score-entry';
import { ranking, RECENT_REPLAYS, TABLE_SIZE } from '../../shared/stored/score-tables';
import type { Scores, SoloResult } from '../../shared/stored/scores';

const GAMES_A_SLICE = 2000;

/**
 * Records can be filtered by player, so each player's best games (and so the overall best) count as table entries.
 * Of a day's Daily, only their best does.
 * Other work runs between slices of a long history.
 */
async function tableEntries(games: readonly SoloResult[]): Promise<SoloResult[]> {
  const tables = new Map<string, SoloResult[]>();
  for (let first = 0; first < games.length; first += GAMES_A_SLICE) {
    await yieldTo();
    for (const game of games.slice(first, first + GAMES_A_SLICE)) {
      const key = JSON.stringify([
        game.mode,
        game.goal,
        game.rules,
        Boolean(game.gentle),
        game.day,
        game.profile,
      ]);
      const table = tables.get(key) ?? [];
      tables.set(key, table);
      table.push(game);
    }
    for (const [key, table] of tables)
      if (table[0]) tables.set(key, ranking(table, table[0]).slice(0, table[0].day ? 1 : TABLE_SIZE));
  }
  return [...tables.values()].flat();
}

/** Which of the `stored` replays to delete. One that the scores do not mention is left alone. */
export async function prunable(scores: Scores, stored: ReadonlySet<string>): Promise<string[]> {
  if (stored.size <= RECENT_REPLAYS) return [];
  const { games, duels, extras, starred } = scores;
  const safe = new Set([...starred, ...(await tableEntries(games)).map(({ id }) => id)]);
  return [...games, ...duels, ...extras]
    .filter(({ id }) => stored.has(id) && !safe.has(id))
    .sort(byArrival)
    .slice(0, -RECENT_REPLAYS)
    .map(({ id }) => id);
}
