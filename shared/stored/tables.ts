// Score tables are views of the stored games: one for each mode, goal and set of rules.
import { SOLO_MODES } from '../content/modes';
import type { Game, Result } from './scores';

export const TABLE_SIZE = 20;

export type Table = Pick<Result, 'mode' | 'goal' | 'rules'>;

export const inTable = (table: Table, game: Table): boolean =>
  game.mode === table.mode && game.goal === table.goal && game.rules === table.rules;

export const isTimed = ({ mode }: Table): boolean =>
  SOLO_MODES.some(({ id, traits }) => id === mode && traits(0).rankedBy === 'time');

/** A race counts only if it was finished. A time of 0 is one that could not be read. */
export const isRanked = (result: Result): boolean => !isTimed(result) || (result.finished && result.time > 0);

/** The figure that a table ranks by. */
export const figureOf = (result: Result): number => (isTimed(result) ? result.time : result.tally.score);

/** A table's games, best first. Of equals, the earlier stands higher. */
export function ranking(games: readonly Game[], table: Table): Game[] {
  const sign = isTimed(table) ? 1 : -1;
  return games
    .filter((game) => inTable(table, game) && isRanked(game))
    .sort((a, b) => sign * (figureOf(a) - figureOf(b)));
}
