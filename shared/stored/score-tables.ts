// Score tables are views of the stored games: one for each mode, goal and set of rules, with and without Gentle help.
// Each day's Daily has one of its own.
import { SOLO_MODES } from '../content/modes';
import {
  compareResults,
  countsForRank,
  goalSize,
  rankedBy,
  type RankedBy,
  resultValue,
} from '../engine/goals';
import type { Mode } from '../engine/setup';
import type { Ruleset } from '../rules/ruleset';
import type { GameSummary, SoloResult } from './scores';

export const TABLE_SIZE = 20;
/** Replays kept besides those of table entries and starred ones. */
export const RECENT_REPLAYS = 200;

export type Table = Pick<GameSummary, 'mode' | 'goal' | 'rules' | 'gentle' | 'day'>;

export const tableOf = (mode: Mode, rules: Ruleset, gentle: boolean): Table => ({
  mode: mode.daily?.mode ?? mode.id,
  goal: goalSize(mode.goal),
  rules: rules.id,
  ...(gentle && { gentle }),
  ...(mode.daily && { day: mode.daily.day }),
});

export const inTable = (table: Table, game: Table): boolean =>
  game.mode === table.mode &&
  game.goal === table.goal &&
  game.rules === table.rules &&
  game.day === table.day &&
  !game.gentle === !table.gentle;

export function rankingOf({ mode, goal }: Table): RankedBy {
  const option = SOLO_MODES.find(({ id }) => id === mode);
  return option ? rankedBy(option.traits(goal).goal) : 'score';
}

/** Whether the figure that a table ranks by is a time, be it the shortest or the longest. */
export const isTimed = (table: Table): boolean => ['time', 'endurance'].includes(rankingOf(table));

export const isRanked = (game: GameSummary): boolean => countsForRank(rankingOf(game), game);

/** The figure that a table ranks by. */
export const rankedValue = (game: GameSummary): number => resultValue(rankingOf(game), game);

/** A table's games, best first. Of equals, the earlier stands higher. */
export function ranking(games: readonly SoloResult[], table: Table): SoloResult[] {
  const by = rankingOf(table);
  return games
    .filter((game) => inTable(table, game) && countsForRank(by, game))
    .sort((a, b) => compareResults(by, a, b));
}

/** The results to beat in one table. */
export interface Bests {
  /** The player's own best. */
  readonly own: SoloResult | undefined;
  /** The best of anyone's. It is left out while nobody else has a result in the table. */
  readonly house: SoloResult | undefined;
}

export function bestsIn(games: readonly SoloResult[], table: Table, profile: string): Bests {
  const ranked = ranking(games, table);
  return {
    own: ranked.find((game) => game.profile === profile),
    house: ranked.some((game) => game.profile !== profile) ? ranked[0] : undefined,
  };
}

/** Whether a game beats every other game of its player's in its table. A game with nothing to show beats nothing. */
export function isOwnBest(games: readonly SoloResult[], game: SoloResult): boolean {
  if (!isRanked(game) || (rankedValue(game) === 0 && game.tally.score === 0)) return false;
  const { own } = bestsIn(
    games.filter(({ id }) => id !== game.id),
    game,
    game.profile,
  );
  return !own || compareResults(rankingOf(game), game, own) < 0;
}
