// How high the walls of a well are lit.
import { goalSize, progressOf, rankedBy } from '../../shared/engine/goals';
import { stagePiecesLeft } from '../../shared/engine/stages';
import type { Match, Seat } from '../../shared/engine/state';
import { SECTION, startingProgress } from '../../shared/rules/levels';
import { clamp } from '../../shared/util';

export interface WallFill {
  /** Of the walls' height, from 0 to 1. */
  readonly share: number;
  /** Whether the floor is lit with them. In Survival it is the timer for the next row. */
  readonly floor: boolean;
}

function shareOfLevel({ setup: { rules, mode } }: Match, { progress: { level, goal } }: Seat): number {
  const { kind } = rules.progression;
  if (kind === 'pieces') return goal === 0 ? 1 : (level % SECTION) / ((level % SECTION) + goal);
  // Only the level that a game starts on comes late.
  const usual = kind === 'late-first' && level > mode.startLevel;
  return 1 - goal / startingProgress(rules, usual ? 0 : level).goal;
}

function shareOf(match: Match, seat: Seat): number | null {
  const { goal, levels } = match.setup.mode;
  if (goal.kind === 'task') return progressOf(match) / goal.count;
  if (rankedBy(goal) === 'time') return progressOf(match) / goalSize(goal);
  if (goal.kind === 'stages') return (stagePiecesLeft(match, seat) ?? 0) / goal.pieces;
  return levels === 'rules' ? shareOfLevel(match, seat) : null;
}

/** The way to a race's goal, a stage's pieces left, or else the way to the next level. Null where clears do not raise the level. */
export function wallFill(match: Match, seat: Seat): WallFill | null {
  const share = shareOf(match, seat);
  return share === null
    ? null
    : { share: clamp(share, 0, 1), floor: match.setup.mode.goal.kind !== 'survival' };
}
