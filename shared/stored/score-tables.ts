// Score tables are views of the stored games: one for each mode, goal and set of rules.
import { SOLO_MODES } from '../content/modes';
import type { Mode } from '../engine/setup';
import type { Ruleset } from '../rules/ruleset';
import type { SoloResult } from './scores';

export const TABLE_SIZE = 20;
/** Replays kept besides those of table entries and starred ones. */
export const RECENT_REPLAYS = 200;

export type Table = Pick<SoloResult, 'mode' | 'goal' | 'rules'>;

export const tableOf = (mode: Mode, rules: Ruleset): Table => ({
  mode: mode.id,
  goal: mode.lines || mode.garbage,
  rules: rules.id,
});

const inTable = (table: Table, game: Table): boolean =>
  game.mode === table.mode && game.goal === table.goal && game.rules === table.rules;

export const isTimed = ({ mode }: Table): boolean =>
  SOLO_MODES.some(({ id, traits }) => id === mode && traits(0).rankedBy === 'time');

/** A race counts only if it was finished. A time of 0 is one that could not be read. */
export const isRanked = (game: SoloResult): boolean => !isTimed(game) || (game.finished && game.time > 0);

/** The figure that a table ranks by. */
export const rankedValue = (game: SoloResult): number => (isTimed(game) ? game.time : game.tally.score);

/** A table's games, best first. Of equals, the earlier stands higher. */
export function ranking(games: readonly SoloResult[], table: Table): SoloResult[] {
  const sign = isTimed(table) ? 1 : -1;
  return games
    .filter((game) => inTable(table, game) && isRanked(game))
    .sort((a, b) => sign * (rankedValue(a) - rankedValue(b)));
}

/** Sorts oldest first. */
export const byDate = (a: Pick<SoloResult, 'date'>, b: Pick<SoloResult, 'date'>): number =>
  a.date < b.date ? -1 : Number(a.date > b.date);
