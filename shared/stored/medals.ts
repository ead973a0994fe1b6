// Medals are worked out from the scores and never stored, so a result of any age earns its own.
import { thresholdsFor } from '../content/medal-thresholds';
import { SOLO_MODES } from '../content/modes';
import { RULESET_OPTIONS } from '../content/rulesets';
import { at } from '../util';
import { bestsIn, isRanked, rankedValue, ranking, rankingOf, type Table } from './score-tables';
import type { GameSummary, SoloResult } from './scores';

/** Easiest first. */
export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];

export interface MedalTarget {
  readonly medal: Medal;
  /**
   * In the unit that the table ranks by: points, ms or a grade's number. Equalling it is enough.
   * A race's bronze is for finishing, and its threshold is infinite.
   */
  readonly threshold: number;
}

/** Easiest first. Custom rules and Gentle games have none. */
export function medalTargets({ mode, goal, rules, gentle }: Table): MedalTarget[] {
  const thresholds = gentle ? null : thresholdsFor(rules, mode, goal);
  return thresholds?.map((threshold, index) => ({ medal: at(MEDALS, index), threshold })) ?? [];
}

const meets = (table: Table, value: number, { threshold }: MedalTarget): boolean =>
  rankingOf(table) === 'time' ? value <= threshold : value >= threshold;

/** The medal for a figure in the unit that the table ranks by. In a race, that is the time at the finish. */
export const medalForValue = (table: Table, value: number): Medal | null =>
  medalTargets(table).findLast((target) => meets(table, value, target))?.medal ?? null;

export const medalOf = (game: GameSummary): Medal | null =>
  isRanked(game) ? medalForValue(game, rankedValue(game)) : null;

export function bestMedal(games: readonly SoloResult[], table: Table, profile: string): Medal | null {
  const { own } = bestsIn(games, table, profile);
  return own ? medalOf(own) : null;
}

/** 0 for no medal, and 4 for platinum. */
export const medalRank = (medal: Medal | null): number => (medal ? MEDALS.indexOf(medal) + 1 : 0);

/** The medal after the one held. Null after platinum, and in a table that has no medals. */
export const nextTarget = (table: Table, held: Medal | null): MedalTarget | null =>
  medalTargets(table)[medalRank(held)] ?? null;

/** How near a game came to a figure in its table's unit, from 0 to 1. A race that was not finished came nowhere. */
export function shareOf(game: GameSummary, aim: number): number {
  if (!isRanked(game)) return 0;
  const value = rankedValue(game);
  if (rankingOf(game) === 'time') return Math.min(1, aim / value);
  return value >= aim ? 1 : value / aim;
}

/** Every table that has medals. */
export const MEDAL_TABLES: readonly Table[] = RULESET_OPTIONS.flatMap((ruleset) =>
  SOLO_MODES.flatMap((mode) =>
    mode.goals(ruleset).map((goal) => ({ mode: mode.id, goal, rules: ruleset.rules.id })),
  ),
);

/** What one player has won in one table. */
export interface MedalPlace {
  readonly table: Table;
  readonly best: SoloResult | undefined;
  readonly medal: Medal | null;
}

export function medalPlaces(games: readonly SoloResult[], profile: string): MedalPlace[] {
  const own = games.filter((game) => game.profile === profile);
  return MEDAL_TABLES.map((table) => {
    const [best] = ranking(own, table);
    return { table, best, medal: best ? medalOf(best) : null };
  });
}
