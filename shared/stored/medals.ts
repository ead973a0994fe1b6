// Medals are worked out from the scores and never stored, so a result of any age earns its own.
import { thresholdsFor } from '../content/medal-thresholds';
import { findRuleset } from '../content/rulesets';
import { at } from '../util';
import { bestsIn, isRanked, rankedValue, rankingOf, type Table } from './score-tables';
import type { GameSummary, SoloResult } from './scores';

/** Easiest first. */
export const MEDALS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type Medal = (typeof MEDALS)[number];

export interface MedalTarget {
  readonly medal: Medal;
  /** In the unit that the table ranks by: points, ms or a grade's number. Equalling it is enough. */
  readonly threshold: number;
}

/** Easiest first. Custom rules have none. */
export function medalTargets({ mode, goal, rules }: Table): MedalTarget[] {
  const thresholds = findRuleset(rules) && thresholdsFor(mode, goal);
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

/** The medal after the one held. Null after platinum, and under custom rules. */
export const nextTarget = (table: Table, held: Medal | null): MedalTarget | null =>
  medalTargets(table)[medalRank(held)] ?? null;
